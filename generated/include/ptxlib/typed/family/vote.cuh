// Written by `catalog gen` as include/ptxlib/typed/family/vote.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/vote.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_VOTE_CUH
#define PTXLIB_TYPED_FAMILY_VOTE_CUH

#include <ptxlib/vote.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct membermask; }
using shape_91059fea = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::predicate, 1, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_4877b198 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::predicate, 1, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, membermask); \
  }
PTXLIB_TYPED(vote_sync_all_pred, shape_91059fea)
PTXLIB_TYPED(vote_sync_any_pred, shape_91059fea)
PTXLIB_TYPED(vote_sync_uni_pred, shape_91059fea)
PTXLIB_TYPED(vote_sync_ballot_b32, shape_4877b198)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
