// Written by `catalog gen` as include/ptxlib/typed/family/movmatrix.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/movmatrix.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MOVMATRIX_CUH
#define PTXLIB_TYPED_FAMILY_MOVMATRIX_CUH

#include <ptxlib/movmatrix.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; }
using shape_68cdf31d = shape<gives<like<number<element::bits, 4, 0>, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(movmatrix_sync_aligned_m8n8_trans_b16, shape_68cdf31d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
