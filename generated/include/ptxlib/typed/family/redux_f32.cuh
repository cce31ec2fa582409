// Written by `catalog gen` as include/ptxlib/typed/family/redux_f32.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/redux_f32.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_REDUX_F32_CUH
#define PTXLIB_TYPED_FAMILY_REDUX_F32_CUH

#include <ptxlib/redux_f32.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct membermask; }
using shape_58478115 = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, membermask); \
  }
PTXLIB_TYPED(redux_sync_min_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_min_NaN_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_min_abs_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_min_abs_NaN_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_max_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_max_NaN_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_max_abs_f32, shape_58478115)
PTXLIB_TYPED(redux_sync_max_abs_NaN_f32, shape_58478115)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
