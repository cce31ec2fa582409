// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_e4m3_e5m2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_e4m3_e5m2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_E4M3_E5M2_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_E4M3_E5M2_CUH

#include <ptxlib/wgmma_sp_e4m3_e5m2.cuh>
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
using shape_fbdcb3d6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8334edc = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_103cf14c = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9fcae250 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_001b13ff = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b6940a03 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5b48f8f7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cfcd2528 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7e6ee50c = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0d46a09a = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bab1985d = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_811ac970 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e5858809 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_34009520 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ecdf6620 = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ac6084a4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3a5f361f = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_75bc664b = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1102f53a = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d180ade6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_25d6a615 = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e6201f3d = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d7491667 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f29e93c4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ca6f45e8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b30eab04 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0fbcc3c0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_df02f580 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c6a16229 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_970bbb99 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_38e0b93f = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_685d4c92 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2, shape_77b591b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2, shape_ebcaf9e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2, shape_7752a082)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2, shape_9088bd17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2, shape_3bb3bea4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2, shape_c75c61e9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2, shape_86c88083)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2, shape_96fcb217)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2, shape_c384b862)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2, shape_0fa8a0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2, shape_f6d1ab4c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2, shape_9591000c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2, shape_b463eec5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2, shape_30e1fb45)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2, shape_6155133c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2, shape_58d27c3a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2, shape_14cfcf86)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2, shape_29473cb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2, shape_1e11a32f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2, shape_3b1a1890)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2, shape_18f5326c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2, shape_9b159f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2, shape_291b1b0d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2, shape_e3760dc0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2, shape_518cdc8c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2, shape_b556e102)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2, shape_9bc30315)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2, shape_7914789f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2, shape_e9652157)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2, shape_2bbe08d7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2, shape_e8fa5a6d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2, shape_f6444ee1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2_areg, shape_fbdcb3d6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2_areg, shape_e8334edc)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2_areg, shape_103cf14c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2_areg, shape_9fcae250)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2_areg, shape_001b13ff)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2_areg, shape_b6940a03)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2_areg, shape_5b48f8f7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2_areg, shape_cfcd2528)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2_areg, shape_7e6ee50c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2_areg, shape_0d46a09a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2_areg, shape_bab1985d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2_areg, shape_811ac970)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2_areg, shape_e5858809)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2_areg, shape_34009520)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2_areg, shape_ecdf6620)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2_areg, shape_ac6084a4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2_areg, shape_3a5f361f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2_areg, shape_75bc664b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2_areg, shape_1102f53a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2_areg, shape_d180ade6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2_areg, shape_25d6a615)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2_areg, shape_e6201f3d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2_areg, shape_d7491667)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2_areg, shape_f29e93c4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2_areg, shape_ca6f45e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2_areg, shape_b30eab04)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2_areg, shape_0fbcc3c0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2_areg, shape_df02f580)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2_areg, shape_c6a16229)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2_areg, shape_970bbb99)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2_areg, shape_38e0b93f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2_areg, shape_685d4c92)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
