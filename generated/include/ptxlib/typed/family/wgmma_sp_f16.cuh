// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_f16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_f16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_F16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_F16_CUH

#include <ptxlib/wgmma_sp_f16.cuh>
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
using shape_1c366374 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6d6b550c = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_83531e23 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_322e24a9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5e9ab73b = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9977961f = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e6152319 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f69cb106 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8054c7ef = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c9793fa7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1d6a9f3d = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9556b952 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_467b3cc8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_636de448 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7c75d0bb = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bff98726 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c69e0af5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_51a942d8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_45c41a21 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_850db016 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_85859e4e = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9fe377d4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6de7e6ac = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_941cd8c9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0504c39e = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7f16e446 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e2e5cf93 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_72000350 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9dbbf21c = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_313dd851 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5b95ed82 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5c1bb125 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, int trans_a, int trans_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_a, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_f16_f16, shape_77b591b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_f16_f16, shape_ebcaf9e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_f16_f16, shape_7752a082)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_f16_f16, shape_9088bd17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_f16_f16, shape_3bb3bea4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_f16_f16, shape_c75c61e9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_f16_f16, shape_86c88083)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_f16_f16, shape_96fcb217)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_f16_f16, shape_c384b862)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_f16_f16, shape_0fa8a0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_f16_f16, shape_f6d1ab4c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_f16_f16, shape_9591000c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_f16_f16, shape_b463eec5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_f16_f16, shape_30e1fb45)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_f16_f16, shape_6155133c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_f16_f16, shape_58d27c3a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_f16_f16, shape_14cfcf86)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_f16_f16, shape_29473cb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_f16_f16, shape_1e11a32f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_f16_f16, shape_3b1a1890)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_f16_f16, shape_18f5326c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_f16_f16, shape_9b159f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_f16_f16, shape_291b1b0d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_f16_f16, shape_e3760dc0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_f16_f16, shape_518cdc8c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_f16_f16, shape_b556e102)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_f16_f16, shape_9bc30315)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_f16_f16, shape_7914789f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_f16_f16, shape_e9652157)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_f16_f16, shape_2bbe08d7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_f16_f16, shape_e8fa5a6d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_f16_f16, shape_f6444ee1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, int trans_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_f16_f16_areg, shape_1c366374)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_f16_f16_areg, shape_6d6b550c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_f16_f16_areg, shape_83531e23)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_f16_f16_areg, shape_322e24a9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_f16_f16_areg, shape_5e9ab73b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_f16_f16_areg, shape_9977961f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_f16_f16_areg, shape_e6152319)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_f16_f16_areg, shape_f69cb106)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_f16_f16_areg, shape_8054c7ef)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_f16_f16_areg, shape_c9793fa7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_f16_f16_areg, shape_1d6a9f3d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_f16_f16_areg, shape_9556b952)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_f16_f16_areg, shape_467b3cc8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_f16_f16_areg, shape_636de448)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_f16_f16_areg, shape_7c75d0bb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_f16_f16_areg, shape_bff98726)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_f16_f16_areg, shape_c69e0af5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_f16_f16_areg, shape_51a942d8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_f16_f16_areg, shape_45c41a21)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_f16_f16_areg, shape_850db016)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_f16_f16_areg, shape_85859e4e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_f16_f16_areg, shape_9fe377d4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_f16_f16_areg, shape_6de7e6ac)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_f16_f16_areg, shape_941cd8c9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_f16_f16_areg, shape_0504c39e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_f16_f16_areg, shape_7f16e446)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_f16_f16_areg, shape_e2e5cf93)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_f16_f16_areg, shape_72000350)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_f16_f16_areg, shape_9dbbf21c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_f16_f16_areg, shape_313dd851)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_f16_f16_areg, shape_5b95ed82)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_f16_f16_areg, shape_5c1bb125)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
