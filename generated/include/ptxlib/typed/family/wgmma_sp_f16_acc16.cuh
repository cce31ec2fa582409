// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_f16_acc16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_f16_acc16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_F16_ACC16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_F16_ACC16_CUH

#include <ptxlib/wgmma_sp_f16_acc16.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct metadata; struct scale_d; }
using shape_ee1c4011 = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_788971e7 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a53007f5 = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4018d777 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_462c2daa = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e05f7cde = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3892cae3 = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8717d402 = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9ceeb449 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_31cda618 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2bacd618 = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_71610fac = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ec3379b1 = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e1ceda00 = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_efc9e853 = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_253ce43c = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6384314b = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e81ec87c = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dec21671 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b37df961 = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3a349394 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9047ba42 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8c1776a = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_37e0778f = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_31288b95 = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dc42a7b3 = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fcf990ba = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9308d7eb = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4d11d6ae = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_00fea001 = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1bac5a0b = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0d37b39e = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_469a629a = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b0668536 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e11495f0 = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_124de500 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6129bb50 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f78cd65e = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a1559c6e = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0a1d667d = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_169eb7c7 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8a67ea17 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1e9ef8c8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_10baf2e6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_10db90ea = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1a690a15 = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_945f3fbe = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1e29c0b1 = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9e10b08e = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bb09f816 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_81c48a0a = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7897ecba = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5c8f1018 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c9bed702 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_70ad5d81 = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6bde220b = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ef7243ea = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6159b1d8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_83bdfdc2 = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ddce8c68 = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e2177e6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3380b0ba = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_218474a4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ffb3331a = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, int trans_a, int trans_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_a, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f16_f16_f16, shape_ee1c4011)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f16_f16_f16, shape_788971e7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f16_f16_f16, shape_a53007f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f16_f16_f16, shape_4018d777)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f16_f16_f16, shape_462c2daa)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f16_f16_f16, shape_e05f7cde)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f16_f16_f16, shape_3892cae3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f16_f16_f16, shape_8717d402)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f16_f16_f16, shape_9ceeb449)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f16_f16_f16, shape_31cda618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f16_f16_f16, shape_2bacd618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f16_f16_f16, shape_71610fac)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f16_f16_f16, shape_ec3379b1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f16_f16_f16, shape_e1ceda00)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f16_f16_f16, shape_efc9e853)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f16_f16_f16, shape_253ce43c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f16_f16_f16, shape_6384314b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f16_f16_f16, shape_e81ec87c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f16_f16_f16, shape_dec21671)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f16_f16_f16, shape_b37df961)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f16_f16_f16, shape_3a349394)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f16_f16_f16, shape_9047ba42)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f16_f16_f16, shape_e8c1776a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f16_f16_f16, shape_37e0778f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f16_f16_f16, shape_31288b95)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f16_f16_f16, shape_dc42a7b3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f16_f16_f16, shape_fcf990ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f16_f16_f16, shape_9308d7eb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f16_f16_f16, shape_4d11d6ae)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f16_f16_f16, shape_00fea001)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f16_f16_f16, shape_1bac5a0b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f16_f16_f16, shape_0d37b39e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, int trans_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f16_f16_f16_areg, shape_469a629a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f16_f16_f16_areg, shape_b0668536)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f16_f16_f16_areg, shape_e11495f0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f16_f16_f16_areg, shape_124de500)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f16_f16_f16_areg, shape_6129bb50)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f16_f16_f16_areg, shape_f78cd65e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f16_f16_f16_areg, shape_a1559c6e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f16_f16_f16_areg, shape_0a1d667d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f16_f16_f16_areg, shape_169eb7c7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f16_f16_f16_areg, shape_8a67ea17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f16_f16_f16_areg, shape_1e9ef8c8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f16_f16_f16_areg, shape_10baf2e6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f16_f16_f16_areg, shape_10db90ea)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f16_f16_f16_areg, shape_1a690a15)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f16_f16_f16_areg, shape_945f3fbe)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f16_f16_f16_areg, shape_1e29c0b1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f16_f16_f16_areg, shape_9e10b08e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f16_f16_f16_areg, shape_bb09f816)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f16_f16_f16_areg, shape_81c48a0a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f16_f16_f16_areg, shape_7897ecba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f16_f16_f16_areg, shape_5c8f1018)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f16_f16_f16_areg, shape_c9bed702)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f16_f16_f16_areg, shape_70ad5d81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f16_f16_f16_areg, shape_6bde220b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f16_f16_f16_areg, shape_ef7243ea)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f16_f16_f16_areg, shape_6159b1d8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f16_f16_f16_areg, shape_83bdfdc2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f16_f16_f16_areg, shape_ddce8c68)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f16_f16_f16_areg, shape_6e2177e6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f16_f16_f16_areg, shape_3380b0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f16_f16_f16_areg, shape_218474a4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f16_f16_f16_areg, shape_ffb3331a)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
