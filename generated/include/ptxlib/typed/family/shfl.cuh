// Written by `catalog gen` as include/ptxlib/typed/family/shfl.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/shfl.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SHFL_CUH
#define PTXLIB_TYPED_FAMILY_SHFL_CUH

#include <ptxlib/shfl.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct clamp; struct lane; struct membermask; }
using shape_08f2aeda = shape<gives<like<number<element::bits, 4, 0>, 0>>, reg<operand::a, false, element::bits, 4, 0>, checked, reg<operand::clamp, false, element::bits, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_4b04732d = shape<gives<like<number<element::bits, 4, 0>, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, checked, reg<operand::clamp, false, element::bits, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::lane, 4> lane, T2 clamp, T3 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, lane, clamp, membermask); \
  }
PTXLIB_TYPED(shfl_sync_up_b32, shape_08f2aeda)
PTXLIB_TYPED(shfl_sync_up_b32_pred, shape_4b04732d)
PTXLIB_TYPED(shfl_sync_down_b32, shape_08f2aeda)
PTXLIB_TYPED(shfl_sync_down_b32_pred, shape_4b04732d)
PTXLIB_TYPED(shfl_sync_bfly_b32, shape_08f2aeda)
PTXLIB_TYPED(shfl_sync_bfly_b32_pred, shape_4b04732d)
PTXLIB_TYPED(shfl_sync_idx_b32, shape_08f2aeda)
PTXLIB_TYPED(shfl_sync_idx_b32_pred, shape_4b04732d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
