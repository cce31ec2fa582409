// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_tf32.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_tf32.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_TF32_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_TF32_CUH

#include <ptxlib/wgmma_sp_tf32.cuh>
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
using shape_cdd7452b = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8f84d464 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_60c8c661 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_abcc8f2f = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e5cfe347 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c85fa1b8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a209c464 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_47145a1a = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4bafcc74 = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cf8426a3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_220909e2 = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d33bc05e = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1c3711e3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ce02927d = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f729f02c = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0aa862e4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_da3fbc48 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0d36f3b5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_25e9aec3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c741c249 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b394ed49 = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c545b804 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_995346a2 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c4576132 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_60b5c0b8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_eb8192ef = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_eb333365 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b880d8b6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_992b7a51 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0bb2578c = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4a93e7b3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fab919c3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k16_f32_tf32_tf32, shape_77b591b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k16_f32_tf32_tf32, shape_ebcaf9e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k16_f32_tf32_tf32, shape_7752a082)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k16_f32_tf32_tf32, shape_9088bd17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k16_f32_tf32_tf32, shape_3bb3bea4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k16_f32_tf32_tf32, shape_c75c61e9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k16_f32_tf32_tf32, shape_86c88083)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k16_f32_tf32_tf32, shape_96fcb217)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k16_f32_tf32_tf32, shape_c384b862)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k16_f32_tf32_tf32, shape_0fa8a0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k16_f32_tf32_tf32, shape_f6d1ab4c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k16_f32_tf32_tf32, shape_9591000c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k16_f32_tf32_tf32, shape_b463eec5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k16_f32_tf32_tf32, shape_30e1fb45)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k16_f32_tf32_tf32, shape_6155133c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k16_f32_tf32_tf32, shape_58d27c3a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k16_f32_tf32_tf32, shape_14cfcf86)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k16_f32_tf32_tf32, shape_29473cb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k16_f32_tf32_tf32, shape_1e11a32f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k16_f32_tf32_tf32, shape_3b1a1890)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k16_f32_tf32_tf32, shape_18f5326c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k16_f32_tf32_tf32, shape_9b159f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k16_f32_tf32_tf32, shape_291b1b0d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k16_f32_tf32_tf32, shape_e3760dc0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k16_f32_tf32_tf32, shape_518cdc8c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k16_f32_tf32_tf32, shape_b556e102)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k16_f32_tf32_tf32, shape_9bc30315)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k16_f32_tf32_tf32, shape_7914789f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k16_f32_tf32_tf32, shape_e9652157)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k16_f32_tf32_tf32, shape_2bbe08d7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k16_f32_tf32_tf32, shape_e8fa5a6d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k16_f32_tf32_tf32, shape_f6444ee1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k16_f32_tf32_tf32_areg, shape_cdd7452b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k16_f32_tf32_tf32_areg, shape_8f84d464)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k16_f32_tf32_tf32_areg, shape_60c8c661)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k16_f32_tf32_tf32_areg, shape_abcc8f2f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k16_f32_tf32_tf32_areg, shape_e5cfe347)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k16_f32_tf32_tf32_areg, shape_c85fa1b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k16_f32_tf32_tf32_areg, shape_a209c464)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k16_f32_tf32_tf32_areg, shape_47145a1a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k16_f32_tf32_tf32_areg, shape_4bafcc74)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k16_f32_tf32_tf32_areg, shape_cf8426a3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k16_f32_tf32_tf32_areg, shape_220909e2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k16_f32_tf32_tf32_areg, shape_d33bc05e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k16_f32_tf32_tf32_areg, shape_1c3711e3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k16_f32_tf32_tf32_areg, shape_ce02927d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k16_f32_tf32_tf32_areg, shape_f729f02c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k16_f32_tf32_tf32_areg, shape_0aa862e4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k16_f32_tf32_tf32_areg, shape_da3fbc48)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k16_f32_tf32_tf32_areg, shape_0d36f3b5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k16_f32_tf32_tf32_areg, shape_25e9aec3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k16_f32_tf32_tf32_areg, shape_c741c249)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k16_f32_tf32_tf32_areg, shape_b394ed49)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k16_f32_tf32_tf32_areg, shape_c545b804)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k16_f32_tf32_tf32_areg, shape_995346a2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k16_f32_tf32_tf32_areg, shape_c4576132)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k16_f32_tf32_tf32_areg, shape_60b5c0b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k16_f32_tf32_tf32_areg, shape_eb8192ef)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k16_f32_tf32_tf32_areg, shape_eb333365)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k16_f32_tf32_tf32_areg, shape_b880d8b6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k16_f32_tf32_tf32_areg, shape_992b7a51)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k16_f32_tf32_tf32_areg, shape_0bb2578c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k16_f32_tf32_tf32_areg, shape_4a93e7b3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k16_f32_tf32_tf32_areg, shape_fab919c3)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
