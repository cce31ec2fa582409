// Written by `catalog gen` as include/ptxlib/typed/family/prmt.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/prmt.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_PRMT_CUH
#define PTXLIB_TYPED_FAMILY_PRMT_CUH

#include <ptxlib/prmt.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct selector; }
using shape_725e9f7b = shape<gives<number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::selector, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 selector) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, selector); \
  }
PTXLIB_TYPED(prmt_b32, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_f4e, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_b4e, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_rc8, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_rc16, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_ecl, shape_725e9f7b)
PTXLIB_TYPED(prmt_b32_ecr, shape_725e9f7b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
