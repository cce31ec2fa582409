// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_e5m2_e4m3.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_e5m2_e4m3.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_E5M2_E4M3_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_E5M2_E4M3_CUH

#include <ptxlib/wgmma_sp_e5m2_e4m3.cuh>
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
using shape_78d8e4b5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b415f658 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_617cc8b9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7bc05abe = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1386819e = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1f727ed3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f476f7cb = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5a6fa4c4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a4954f6e = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_38d6640c = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e0c4a2b = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1cfe7154 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9abe8b20 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c5d97f81 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_35fe8c47 = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_303f73b0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2c91d496 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3d5f9af9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_735f7df3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_136f7799 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4185148e = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_17796281 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_16e7e535 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0c239a98 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_529f7c03 = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e594afc3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_291262a8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_171dff1b = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_add54dcc = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46e90d6a = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c09e245b = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9599b566 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e5m2_e4m3, shape_77b591b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e5m2_e4m3, shape_ebcaf9e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e5m2_e4m3, shape_7752a082)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e5m2_e4m3, shape_9088bd17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e5m2_e4m3, shape_3bb3bea4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e5m2_e4m3, shape_c75c61e9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e5m2_e4m3, shape_86c88083)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e5m2_e4m3, shape_96fcb217)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e5m2_e4m3, shape_c384b862)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e5m2_e4m3, shape_0fa8a0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e5m2_e4m3, shape_f6d1ab4c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e5m2_e4m3, shape_9591000c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e5m2_e4m3, shape_b463eec5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e5m2_e4m3, shape_30e1fb45)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e5m2_e4m3, shape_6155133c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e5m2_e4m3, shape_58d27c3a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e5m2_e4m3, shape_14cfcf86)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e5m2_e4m3, shape_29473cb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e5m2_e4m3, shape_1e11a32f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e5m2_e4m3, shape_3b1a1890)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e5m2_e4m3, shape_18f5326c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e5m2_e4m3, shape_9b159f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e5m2_e4m3, shape_291b1b0d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e5m2_e4m3, shape_e3760dc0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e5m2_e4m3, shape_518cdc8c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e5m2_e4m3, shape_b556e102)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e5m2_e4m3, shape_9bc30315)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e5m2_e4m3, shape_7914789f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e5m2_e4m3, shape_e9652157)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e5m2_e4m3, shape_2bbe08d7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e5m2_e4m3, shape_e8fa5a6d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e5m2_e4m3, shape_f6444ee1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e5m2_e4m3_areg, shape_78d8e4b5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e5m2_e4m3_areg, shape_b415f658)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e5m2_e4m3_areg, shape_617cc8b9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e5m2_e4m3_areg, shape_7bc05abe)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e5m2_e4m3_areg, shape_1386819e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e5m2_e4m3_areg, shape_1f727ed3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e5m2_e4m3_areg, shape_f476f7cb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e5m2_e4m3_areg, shape_5a6fa4c4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e5m2_e4m3_areg, shape_a4954f6e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e5m2_e4m3_areg, shape_38d6640c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e5m2_e4m3_areg, shape_6e0c4a2b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e5m2_e4m3_areg, shape_1cfe7154)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e5m2_e4m3_areg, shape_9abe8b20)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e5m2_e4m3_areg, shape_c5d97f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e5m2_e4m3_areg, shape_35fe8c47)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e5m2_e4m3_areg, shape_303f73b0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e5m2_e4m3_areg, shape_2c91d496)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e5m2_e4m3_areg, shape_3d5f9af9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e5m2_e4m3_areg, shape_735f7df3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e5m2_e4m3_areg, shape_136f7799)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e5m2_e4m3_areg, shape_4185148e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e5m2_e4m3_areg, shape_17796281)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e5m2_e4m3_areg, shape_16e7e535)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e5m2_e4m3_areg, shape_0c239a98)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e5m2_e4m3_areg, shape_529f7c03)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e5m2_e4m3_areg, shape_e594afc3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e5m2_e4m3_areg, shape_291262a8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e5m2_e4m3_areg, shape_171dff1b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e5m2_e4m3_areg, shape_add54dcc)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e5m2_e4m3_areg, shape_46e90d6a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e5m2_e4m3_areg, shape_c09e245b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e5m2_e4m3_areg, shape_9599b566)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
