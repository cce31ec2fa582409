// Written by `catalog gen` as include/ptxlib/typed/family/elect.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/elect.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ELECT_CUH
#define PTXLIB_TYPED_FAMILY_ELECT_CUH

#include <ptxlib/elect.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct membermask; }
using shape_edd5e0b3 = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::predicate, 1, 0>>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_994bb0bc = shape<gives<number<element::predicate, 1, 0>>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), membermask); \
  }
PTXLIB_TYPED(elect_sync, shape_edd5e0b3)
PTXLIB_TYPED(elect_sync_sink, shape_994bb0bc)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
