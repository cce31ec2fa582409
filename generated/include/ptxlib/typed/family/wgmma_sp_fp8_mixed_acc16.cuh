// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_fp8_mixed_acc16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_fp8_mixed_acc16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_FP8_MIXED_ACC16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_FP8_MIXED_ACC16_CUH

#include <ptxlib/wgmma_sp_fp8_mixed_acc16.cuh>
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
using shape_714003b9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5ba823ea = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d99ad4f5 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b7a1345e = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_077d2593 = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8bc174fb = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46fbba41 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_004af7b4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dadf00d6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8684ca7 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_00d6b1bd = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0b1d2276 = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_28f3683b = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_77b0d6e6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_065ad96b = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_96bd916a = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fb3c27b5 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e1e5e69f = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_48cdefb9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8fd66b55 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c367e1ab = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8a371f4b = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d22d8254 = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7edbef92 = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2e6dc214 = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fa29dea9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_14d467fb = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dca58ee9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_67a5aad8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2f6feb6e = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e539700d = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_42ce60b9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_98755a27 = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_187ba273 = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_53ea3ba0 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bde20ca6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_568e3798 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_355f4ef7 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0f13b1df = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bc6f13f9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a0a20179 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2f411706 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_98bbe8b2 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_35e61707 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ff06b670 = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0cbc901c = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1f87e664 = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9ba02bdd = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8a7cb5ad = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f5935335 = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a9820985 = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f4bceb9c = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6cb65c84 = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_69bc2586 = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6da16473 = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_660331be = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_86bf916c = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ad7d2711 = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5287be2b = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1b5e4ed8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d9ce1a4d = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_60cade69 = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e609d147 = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7af63ba3 = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e5m2, shape_ee1c4011)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e4m3, shape_ee1c4011)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e5m2, shape_788971e7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e4m3, shape_788971e7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e5m2, shape_a53007f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e4m3, shape_a53007f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e5m2, shape_4018d777)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e4m3, shape_4018d777)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e5m2, shape_462c2daa)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e4m3, shape_462c2daa)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e5m2, shape_e05f7cde)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e4m3, shape_e05f7cde)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e5m2, shape_3892cae3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e4m3, shape_3892cae3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e5m2, shape_8717d402)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e4m3, shape_8717d402)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e5m2, shape_9ceeb449)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e4m3, shape_9ceeb449)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e5m2, shape_31cda618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e4m3, shape_31cda618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e5m2, shape_2bacd618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e4m3, shape_2bacd618)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e5m2, shape_71610fac)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e4m3, shape_71610fac)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e5m2, shape_ec3379b1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e4m3, shape_ec3379b1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e5m2, shape_e1ceda00)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e4m3, shape_e1ceda00)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e5m2, shape_efc9e853)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e4m3, shape_efc9e853)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e5m2, shape_253ce43c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e4m3, shape_253ce43c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e5m2, shape_6384314b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e4m3, shape_6384314b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e5m2, shape_e81ec87c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e4m3, shape_e81ec87c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e5m2, shape_dec21671)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e4m3, shape_dec21671)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e5m2, shape_b37df961)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e4m3, shape_b37df961)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e5m2, shape_3a349394)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e4m3, shape_3a349394)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e5m2, shape_9047ba42)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e4m3, shape_9047ba42)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e5m2, shape_e8c1776a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e4m3, shape_e8c1776a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e5m2, shape_37e0778f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e4m3, shape_37e0778f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e5m2, shape_31288b95)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e4m3, shape_31288b95)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e5m2, shape_dc42a7b3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e4m3, shape_dc42a7b3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e5m2, shape_fcf990ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e4m3, shape_fcf990ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e5m2, shape_9308d7eb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e4m3, shape_9308d7eb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e5m2, shape_4d11d6ae)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e4m3, shape_4d11d6ae)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e5m2, shape_00fea001)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e4m3, shape_00fea001)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e5m2, shape_1bac5a0b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e4m3, shape_1bac5a0b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e5m2, shape_0d37b39e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e4m3, shape_0d37b39e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e5m2_areg, shape_714003b9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e5m2_areg, shape_d99ad4f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e5m2_areg, shape_077d2593)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e5m2_areg, shape_46fbba41)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e5m2_areg, shape_dadf00d6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e5m2_areg, shape_00d6b1bd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e5m2_areg, shape_28f3683b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e5m2_areg, shape_065ad96b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e5m2_areg, shape_fb3c27b5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e5m2_areg, shape_48cdefb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e5m2_areg, shape_c367e1ab)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e5m2_areg, shape_d22d8254)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e5m2_areg, shape_2e6dc214)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e5m2_areg, shape_14d467fb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e5m2_areg, shape_67a5aad8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e5m2_areg, shape_e539700d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e5m2_areg, shape_98755a27)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e5m2_areg, shape_53ea3ba0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e5m2_areg, shape_568e3798)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e5m2_areg, shape_0f13b1df)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e5m2_areg, shape_a0a20179)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e5m2_areg, shape_98bbe8b2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e5m2_areg, shape_ff06b670)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e5m2_areg, shape_1f87e664)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e5m2_areg, shape_8a7cb5ad)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e5m2_areg, shape_a9820985)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e5m2_areg, shape_6cb65c84)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e5m2_areg, shape_6da16473)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e5m2_areg, shape_86bf916c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e5m2_areg, shape_5287be2b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e5m2_areg, shape_d9ce1a4d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e5m2_areg, shape_e609d147)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e4m3_areg, shape_5ba823ea)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e4m3_areg, shape_b7a1345e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e4m3_areg, shape_8bc174fb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e4m3_areg, shape_004af7b4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e4m3_areg, shape_e8684ca7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e4m3_areg, shape_0b1d2276)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e4m3_areg, shape_77b0d6e6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e4m3_areg, shape_96bd916a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e4m3_areg, shape_e1e5e69f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e4m3_areg, shape_8fd66b55)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e4m3_areg, shape_8a371f4b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e4m3_areg, shape_7edbef92)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e4m3_areg, shape_fa29dea9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e4m3_areg, shape_dca58ee9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e4m3_areg, shape_2f6feb6e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e4m3_areg, shape_42ce60b9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e4m3_areg, shape_187ba273)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e4m3_areg, shape_bde20ca6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e4m3_areg, shape_355f4ef7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e4m3_areg, shape_bc6f13f9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e4m3_areg, shape_2f411706)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e4m3_areg, shape_35e61707)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e4m3_areg, shape_0cbc901c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e4m3_areg, shape_9ba02bdd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e4m3_areg, shape_f5935335)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e4m3_areg, shape_f4bceb9c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e4m3_areg, shape_69bc2586)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e4m3_areg, shape_660331be)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e4m3_areg, shape_ad7d2711)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e4m3_areg, shape_1b5e4ed8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e4m3_areg, shape_60cade69)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e4m3_areg, shape_7af63ba3)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
