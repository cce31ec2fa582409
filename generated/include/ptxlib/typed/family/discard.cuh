// Written by `catalog gen` as include/ptxlib/typed/family/discard.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/discard.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_DISCARD_CUH
#define PTXLIB_TYPED_FAMILY_DISCARD_CUH

#include <ptxlib/discard.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; }
using shape_259e9b6b = shape<gives<>, at<operand::addr, 0, true>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(discard_global_L2, shape_259e9b6b)
PTXLIB_TYPED(discard_L2, shape_259e9b6b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
