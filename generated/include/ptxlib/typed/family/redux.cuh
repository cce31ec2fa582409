// Written by `catalog gen` as include/ptxlib/typed/family/redux.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/redux.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_REDUX_CUH
#define PTXLIB_TYPED_FAMILY_REDUX_CUH

#include <ptxlib/redux.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct membermask; }
using shape_3350e625 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_997a9bd0 = shape<gives<number<element::signed_integer, 4, 0>>, checked, reg<operand::membermask, false, element::bits, 4, 0>>;
using shape_930fd261 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, T1> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, T1 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, membermask); \
  }
PTXLIB_TYPED(redux_sync_add_u32, shape_3350e625)
PTXLIB_TYPED(redux_sync_add_s32, shape_997a9bd0)
PTXLIB_TYPED(redux_sync_min_u32, shape_3350e625)
PTXLIB_TYPED(redux_sync_min_s32, shape_997a9bd0)
PTXLIB_TYPED(redux_sync_max_u32, shape_3350e625)
PTXLIB_TYPED(redux_sync_max_s32, shape_997a9bd0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, membermask); \
  }
PTXLIB_TYPED(redux_sync_and_b32, shape_930fd261)
PTXLIB_TYPED(redux_sync_or_b32, shape_930fd261)
PTXLIB_TYPED(redux_sync_xor_b32, shape_930fd261)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
