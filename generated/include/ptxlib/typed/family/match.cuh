// Written by `catalog gen` as include/ptxlib/typed/family/match.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/match.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MATCH_CUH
#define PTXLIB_TYPED_FAMILY_MATCH_CUH

#include <ptxlib/match.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct membermask; }
using shape_930fd261 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_50b7c55f = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_dcbaf077 = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_f9fab735 = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, membermask); \
  }
PTXLIB_TYPED(match_any_sync_b32, shape_930fd261)
PTXLIB_TYPED(match_any_sync_b64, shape_50b7c55f)
PTXLIB_TYPED(match_all_sync_b32, shape_930fd261)
PTXLIB_TYPED(match_all_sync_b32_pred, shape_dcbaf077)
PTXLIB_TYPED(match_all_sync_b64, shape_50b7c55f)
PTXLIB_TYPED(match_all_sync_b64_pred, shape_f9fab735)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
