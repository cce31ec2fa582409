// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_fp8_mixed_acc16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_fp8_mixed_acc16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_FP8_MIXED_ACC16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_FP8_MIXED_ACC16_CUH

#include <ptxlib/wgmma_fp8_mixed_acc16.cuh>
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
using shape_f84d0062 = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_35e29f6b = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4f48d1e0 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_918dee34 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_09f34f1e = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_912a0951 = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_33839e94 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c0d3cf6e = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5e3c0998 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5dea1905 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b9f6c0dc = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_beb49a73 = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_af76d7fe = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7320714e = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d593b531 = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_50611a2b = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_270f7b5a = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a17b9956 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_568b7a14 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_15f6a85c = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f84a7ab0 = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0be2d8da = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6eb1a4df = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_be7c7d89 = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_11a7161f = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6bfb45c8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3a1b6cce = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_608a01fa = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d971c915 = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_841b466f = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ef3025d1 = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2f43968c = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a933438e = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3b70b95a = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1b567307 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ccc3d769 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1df78e67 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_add5ca95 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a0b5d4fb = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_197c5854 = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_43e12c82 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a15fe0b9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f0f7170b = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3d8a49b1 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2ddc4a59 = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dd4dec0e = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f2194d55 = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5ad69e71 = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_37307845 = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_315748c6 = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ee138aa8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_722e890c = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f6af7cb4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7027f66c = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3a425096 = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_eb822d7c = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e20bc8d2 = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cfdc1a42 = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9d81f355 = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1ae33130 = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_eba16224 = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6ce802a0 = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ab5da37c = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_207da9bb = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2, shape_80825171)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3, shape_80825171)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2, shape_5be58f91)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3, shape_5be58f91)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2, shape_cd6eebef)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3, shape_cd6eebef)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2, shape_6e92cb35)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3, shape_6e92cb35)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2, shape_ce9eea71)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3, shape_ce9eea71)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2, shape_f09e959c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3, shape_f09e959c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2, shape_9f0eab65)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3, shape_9f0eab65)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2, shape_86559d33)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3, shape_86559d33)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2, shape_ba34a2e4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3, shape_ba34a2e4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2, shape_21554c29)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3, shape_21554c29)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2, shape_fa3e5288)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3, shape_fa3e5288)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2, shape_9c0a77d4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3, shape_9c0a77d4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2, shape_8a3b603f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3, shape_8a3b603f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2, shape_432ac389)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3, shape_432ac389)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2, shape_09245855)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3, shape_09245855)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2, shape_97aac77b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3, shape_97aac77b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2, shape_00b5c91d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3, shape_00b5c91d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2, shape_f15775b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3, shape_f15775b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2, shape_44537652)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3, shape_44537652)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2, shape_2c77af28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3, shape_2c77af28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2, shape_1c647c09)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3, shape_1c647c09)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2, shape_fca09869)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3, shape_fca09869)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2, shape_7c600272)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3, shape_7c600272)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2, shape_7d833bdb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3, shape_7d833bdb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2, shape_f8f2e4c4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3, shape_f8f2e4c4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2, shape_0175cc28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3, shape_0175cc28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2, shape_9b19532f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3, shape_9b19532f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2, shape_04dbf8af)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3, shape_04dbf8af)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2, shape_b08821fe)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3, shape_b08821fe)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2, shape_27de0fed)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3, shape_27de0fed)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2, shape_e14bdb6f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3, shape_e14bdb6f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2, shape_cffdd011)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3, shape_cffdd011)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg, shape_f84d0062)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg, shape_4f48d1e0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg, shape_09f34f1e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg, shape_33839e94)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg, shape_5e3c0998)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg, shape_b9f6c0dc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg, shape_af76d7fe)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg, shape_d593b531)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg, shape_270f7b5a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg, shape_568b7a14)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg, shape_f84a7ab0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg, shape_6eb1a4df)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg, shape_11a7161f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg, shape_3a1b6cce)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg, shape_d971c915)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg, shape_ef3025d1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg, shape_a933438e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg, shape_1b567307)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg, shape_1df78e67)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg, shape_a0b5d4fb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg, shape_43e12c82)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg, shape_f0f7170b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg, shape_2ddc4a59)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg, shape_f2194d55)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg, shape_37307845)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg, shape_ee138aa8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg, shape_f6af7cb4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg, shape_3a425096)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg, shape_e20bc8d2)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg, shape_9d81f355)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg, shape_eba16224)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg, shape_ab5da37c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg, shape_35e29f6b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg, shape_918dee34)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg, shape_912a0951)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg, shape_c0d3cf6e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg, shape_5dea1905)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg, shape_beb49a73)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg, shape_7320714e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg, shape_50611a2b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg, shape_a17b9956)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg, shape_15f6a85c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg, shape_0be2d8da)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg, shape_be7c7d89)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg, shape_6bfb45c8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg, shape_608a01fa)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg, shape_841b466f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg, shape_2f43968c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg, shape_3b70b95a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg, shape_ccc3d769)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg, shape_add5ca95)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg, shape_197c5854)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg, shape_a15fe0b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg, shape_3d8a49b1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg, shape_dd4dec0e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg, shape_5ad69e71)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg, shape_315748c6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg, shape_722e890c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg, shape_7027f66c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg, shape_eb822d7c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg, shape_cfdc1a42)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg, shape_1ae33130)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg, shape_6ce802a0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg, shape_207da9bb)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
