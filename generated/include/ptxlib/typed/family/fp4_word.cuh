// Written by `catalog gen` as include/ptxlib/typed/family/fp4_word.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fp4_word.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FP4_WORD_CUH
#define PTXLIB_TYPED_FAMILY_FP4_WORD_CUH

#include <ptxlib/fp4_word.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; }
using shape_ec647d51 = shape<gives<number<element::bits, 4, 0>>, reg<operand::a, false, element::f32, 4, 8>>;
using shape_5553b892 = shape<gives<number<element::f16, 4, 4>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_fae84ca7 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e2m1x2_f32_word, shape_ec647d51)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m1x2_f32_word, shape_ec647d51)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_f16x2_e2m1x2_word, shape_5553b892)
PTXLIB_TYPED(cvt_rn_f16x2_e2m1x2_word_f32, shape_fae84ca7)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
