// Written by `catalog gen` as include/ptxlib/typed/family/isspacep.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/isspacep.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ISSPACEP_CUH
#define PTXLIB_TYPED_FAMILY_ISSPACEP_CUH

#include <ptxlib/isspacep.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct pointer; }
using shape_ab764a24 = shape<gives<number<element::predicate, 1, 0>>, at<operand::pointer, 0, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 pointer) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), pointer); \
  }
PTXLIB_TYPED(isspacep_global, shape_ab764a24)
PTXLIB_TYPED(isspacep_shared, shape_ab764a24)
PTXLIB_TYPED(isspacep_shared_cluster, shape_ab764a24)
PTXLIB_TYPED(isspacep_local, shape_ab764a24)
PTXLIB_TYPED(isspacep_const, shape_ab764a24)
PTXLIB_TYPED(isspacep_param, shape_ab764a24)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
