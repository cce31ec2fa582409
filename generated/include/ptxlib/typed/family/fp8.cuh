// Written by `catalog gen` as include/ptxlib/typed/family/fp8.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fp8.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FP8_CUH
#define PTXLIB_TYPED_FAMILY_FP8_CUH

#include <ptxlib/fp8.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_a2feb175 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_c87fb8f0 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_14722819 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_a3c5db43 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_13c64cae = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_afd6f221 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_23e4bb65 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_43524f1c = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_77710e50 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_c26a1579 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_5237c810 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_2e588286 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_65266c08 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_939b4499 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_fea8d174 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_10b4bbb1 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_2fd0c6b6 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_4c3cff6e = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_eb67f333 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_3ce4c06f = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_5a652193 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_572a98da = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_1951b468 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_84b0f163 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_e1dbe304 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_ebc20912 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_f5cdd2b6 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_97b67f3f = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_bd959011 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_b2454512 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_5214e5c1 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_3f306925 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e5m2, 4, 0>>;
using shape_7dbb345b = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_2e756be8 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_f970a029 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_e334663d = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_b2324317 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_dd8721f0 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_f5c7c27a = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_722696cb = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::e4m3, 4, 0>>;
using shape_5a53fd1b = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>>;
using shape_f471668f = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_fea7501c = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_a3dc1eaf = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>>;
using shape_188108aa = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_ab32daa2 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_497212cf = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>>;
using shape_21276219 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_77a32cdd = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e5m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_3a7d5d14 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e5m2, 4, 0>>;
using shape_fc2d7bdd = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_4e88660c = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e4m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_61923026 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_58f21349 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_7af4d021 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_cf442346 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_10305709 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_22997c2c = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_02096cca = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_fd1c09b8 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_cad21c09 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_9a539240 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e3m2, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_512be5d1 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_fdcc8ac9 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m3, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_3f69f196 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_37f35703 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::e2m1, 2, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_1afe988d = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::e4m3, 4, 0>>;
using shape_784f9c32 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, c); \
  }
PTXLIB_TYPED(add_rn_e5m2x4_e5m2x4, shape_a2feb175)
PTXLIB_TYPED(add_rn_e5m2x4_e4m3x4, shape_c87fb8f0)
PTXLIB_TYPED(add_rn_e5m2x4_e3m2x4, shape_14722819)
PTXLIB_TYPED(add_rn_e5m2x4_e2m3x4, shape_a3c5db43)
PTXLIB_TYPED(add_rn_e5m2x4_e2m1x4, shape_13c64cae)
PTXLIB_TYPED(add_rn_e5m2x4_e2m1p4x4, shape_afd6f221)
PTXLIB_TYPED(add_rn_e5m2x4_ue8m0x4, shape_afd6f221)
PTXLIB_TYPED(add_rn_e4m3x4_e5m2x4, shape_23e4bb65)
PTXLIB_TYPED(add_rn_e4m3x4_e4m3x4, shape_43524f1c)
PTXLIB_TYPED(add_rn_e4m3x4_e3m2x4, shape_77710e50)
PTXLIB_TYPED(add_rn_e4m3x4_e2m3x4, shape_c26a1579)
PTXLIB_TYPED(add_rn_e4m3x4_e2m1x4, shape_5237c810)
PTXLIB_TYPED(add_rn_e4m3x4_e2m1p4x4, shape_2e588286)
PTXLIB_TYPED(add_rn_e4m3x4_ue8m0x4, shape_2e588286)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e5m2x4, shape_a2feb175)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e4m3x4, shape_c87fb8f0)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e3m2x4, shape_14722819)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e2m3x4, shape_a3c5db43)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e2m1x4, shape_13c64cae)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_e2m1p4x4, shape_afd6f221)
PTXLIB_TYPED(add_rn_satfinite_e5m2x4_ue8m0x4, shape_afd6f221)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e5m2x4, shape_23e4bb65)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e4m3x4, shape_43524f1c)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e3m2x4, shape_77710e50)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e2m3x4, shape_c26a1579)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e2m1x4, shape_5237c810)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_e2m1p4x4, shape_2e588286)
PTXLIB_TYPED(add_rn_satfinite_e4m3x4_ue8m0x4, shape_2e588286)
PTXLIB_TYPED(sub_rn_e5m2x4_e5m2x4, shape_a2feb175)
PTXLIB_TYPED(sub_rn_e5m2x4_e4m3x4, shape_c87fb8f0)
PTXLIB_TYPED(sub_rn_e5m2x4_e3m2x4, shape_14722819)
PTXLIB_TYPED(sub_rn_e5m2x4_e2m3x4, shape_a3c5db43)
PTXLIB_TYPED(sub_rn_e5m2x4_e2m1x4, shape_13c64cae)
PTXLIB_TYPED(sub_rn_e5m2x4_e2m1p4x4, shape_afd6f221)
PTXLIB_TYPED(sub_rn_e5m2x4_ue8m0x4, shape_afd6f221)
PTXLIB_TYPED(sub_rn_e4m3x4_e5m2x4, shape_23e4bb65)
PTXLIB_TYPED(sub_rn_e4m3x4_e4m3x4, shape_43524f1c)
PTXLIB_TYPED(sub_rn_e4m3x4_e3m2x4, shape_77710e50)
PTXLIB_TYPED(sub_rn_e4m3x4_e2m3x4, shape_c26a1579)
PTXLIB_TYPED(sub_rn_e4m3x4_e2m1x4, shape_5237c810)
PTXLIB_TYPED(sub_rn_e4m3x4_e2m1p4x4, shape_2e588286)
PTXLIB_TYPED(sub_rn_e4m3x4_ue8m0x4, shape_2e588286)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e5m2x4, shape_a2feb175)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e4m3x4, shape_c87fb8f0)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e3m2x4, shape_14722819)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e2m3x4, shape_a3c5db43)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e2m1x4, shape_13c64cae)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_e2m1p4x4, shape_afd6f221)
PTXLIB_TYPED(sub_rn_satfinite_e5m2x4_ue8m0x4, shape_afd6f221)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e5m2x4, shape_23e4bb65)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e4m3x4, shape_43524f1c)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e3m2x4, shape_77710e50)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e2m3x4, shape_c26a1579)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e2m1x4, shape_5237c810)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_e2m1p4x4, shape_2e588286)
PTXLIB_TYPED(sub_rn_satfinite_e4m3x4_ue8m0x4, shape_2e588286)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(fma_rn_e5m2x4_e5m2x4_e5m2x4, shape_65266c08)
PTXLIB_TYPED(fma_rn_e5m2x4_e5m2x4_e4m3x4, shape_939b4499)
PTXLIB_TYPED(fma_rn_e5m2x4_e5m2x4_ue8m0x4, shape_fea8d174)
PTXLIB_TYPED(fma_rn_e5m2x4_e4m3x4_e5m2x4, shape_10b4bbb1)
PTXLIB_TYPED(fma_rn_e5m2x4_e4m3x4_e4m3x4, shape_2fd0c6b6)
PTXLIB_TYPED(fma_rn_e5m2x4_e4m3x4_ue8m0x4, shape_4c3cff6e)
PTXLIB_TYPED(fma_rn_e4m3x4_e5m2x4_e5m2x4, shape_eb67f333)
PTXLIB_TYPED(fma_rn_e4m3x4_e5m2x4_e4m3x4, shape_3ce4c06f)
PTXLIB_TYPED(fma_rn_e4m3x4_e5m2x4_ue8m0x4, shape_5a652193)
PTXLIB_TYPED(fma_rn_e4m3x4_e4m3x4_e5m2x4, shape_572a98da)
PTXLIB_TYPED(fma_rn_e4m3x4_e4m3x4_e4m3x4, shape_1951b468)
PTXLIB_TYPED(fma_rn_e4m3x4_e4m3x4_ue8m0x4, shape_84b0f163)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, shape_65266c08)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, shape_939b4499)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, shape_fea8d174)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, shape_10b4bbb1)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, shape_2fd0c6b6)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, shape_4c3cff6e)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, shape_eb67f333)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, shape_3ce4c06f)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, shape_5a652193)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, shape_572a98da)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, shape_1951b468)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, shape_84b0f163)
PTXLIB_TYPED(fma_rn_e5m2x4_e3m2x4_e4m3x4, shape_e1dbe304)
PTXLIB_TYPED(fma_rn_e5m2x4_e3m2x4_ue8m0x4, shape_ebc20912)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m3x4_e4m3x4, shape_f5cdd2b6)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m3x4_ue8m0x4, shape_97b67f3f)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m1x4_e4m3x4, shape_bd959011)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m1x4_ue8m0x4, shape_b2454512)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m1p4x4_e4m3x4, shape_5214e5c1)
PTXLIB_TYPED(fma_rn_e5m2x4_e2m1p4x4_ue8m0x4, shape_3f306925)
PTXLIB_TYPED(fma_rn_e4m3x4_e3m2x4_e4m3x4, shape_7dbb345b)
PTXLIB_TYPED(fma_rn_e4m3x4_e3m2x4_ue8m0x4, shape_2e756be8)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m3x4_e4m3x4, shape_f970a029)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m3x4_ue8m0x4, shape_e334663d)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m1x4_e4m3x4, shape_b2324317)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m1x4_ue8m0x4, shape_dd8721f0)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m1p4x4_e4m3x4, shape_f5c7c27a)
PTXLIB_TYPED(fma_rn_e4m3x4_e2m1p4x4_ue8m0x4, shape_722696cb)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, shape_e1dbe304)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, shape_ebc20912)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, shape_f5cdd2b6)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, shape_97b67f3f)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, shape_bd959011)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, shape_b2454512)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, shape_5214e5c1)
PTXLIB_TYPED(fma_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, shape_3f306925)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, shape_7dbb345b)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, shape_2e756be8)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, shape_f970a029)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, shape_e334663d)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, shape_b2324317)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, shape_dd8721f0)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, shape_f5c7c27a)
PTXLIB_TYPED(fma_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, shape_722696cb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(mul_rn_e5m2x4_e5m2x4_e5m2x4, shape_5a53fd1b)
PTXLIB_TYPED(mul_rn_e5m2x4_e5m2x4_e4m3x4, shape_f471668f)
PTXLIB_TYPED(mul_rn_e5m2x4_e5m2x4_ue8m0x4, shape_fea7501c)
PTXLIB_TYPED(mul_rn_e5m2x4_e4m3x4_e5m2x4, shape_a3dc1eaf)
PTXLIB_TYPED(mul_rn_e5m2x4_e4m3x4_e4m3x4, shape_188108aa)
PTXLIB_TYPED(mul_rn_e5m2x4_e4m3x4_ue8m0x4, shape_ab32daa2)
PTXLIB_TYPED(mul_rn_e4m3x4_e5m2x4_e5m2x4, shape_497212cf)
PTXLIB_TYPED(mul_rn_e4m3x4_e5m2x4_e4m3x4, shape_21276219)
PTXLIB_TYPED(mul_rn_e4m3x4_e5m2x4_ue8m0x4, shape_77a32cdd)
PTXLIB_TYPED(mul_rn_e4m3x4_e4m3x4_e5m2x4, shape_3a7d5d14)
PTXLIB_TYPED(mul_rn_e4m3x4_e4m3x4_e4m3x4, shape_fc2d7bdd)
PTXLIB_TYPED(mul_rn_e4m3x4_e4m3x4_ue8m0x4, shape_4e88660c)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, shape_5a53fd1b)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, shape_f471668f)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, shape_fea7501c)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, shape_a3dc1eaf)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, shape_188108aa)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, shape_ab32daa2)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, shape_497212cf)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, shape_21276219)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, shape_77a32cdd)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, shape_3a7d5d14)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, shape_fc2d7bdd)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, shape_4e88660c)
PTXLIB_TYPED(mul_rn_e5m2x4_e3m2x4_e4m3x4, shape_61923026)
PTXLIB_TYPED(mul_rn_e5m2x4_e3m2x4_ue8m0x4, shape_58f21349)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m3x4_e4m3x4, shape_7af4d021)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m3x4_ue8m0x4, shape_cf442346)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m1x4_e4m3x4, shape_10305709)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m1x4_ue8m0x4, shape_22997c2c)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m1p4x4_e4m3x4, shape_02096cca)
PTXLIB_TYPED(mul_rn_e5m2x4_e2m1p4x4_ue8m0x4, shape_fd1c09b8)
PTXLIB_TYPED(mul_rn_e4m3x4_e3m2x4_e4m3x4, shape_cad21c09)
PTXLIB_TYPED(mul_rn_e4m3x4_e3m2x4_ue8m0x4, shape_9a539240)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m3x4_e4m3x4, shape_512be5d1)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m3x4_ue8m0x4, shape_fdcc8ac9)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m1x4_e4m3x4, shape_3f69f196)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m1x4_ue8m0x4, shape_37f35703)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m1p4x4_e4m3x4, shape_1afe988d)
PTXLIB_TYPED(mul_rn_e4m3x4_e2m1p4x4_ue8m0x4, shape_784f9c32)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, shape_61923026)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, shape_58f21349)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, shape_7af4d021)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, shape_cf442346)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, shape_10305709)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, shape_22997c2c)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, shape_02096cca)
PTXLIB_TYPED(mul_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, shape_fd1c09b8)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, shape_cad21c09)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, shape_9a539240)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, shape_512be5d1)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, shape_fdcc8ac9)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, shape_3f69f196)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, shape_37f35703)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, shape_1afe988d)
PTXLIB_TYPED(mul_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, shape_784f9c32)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
