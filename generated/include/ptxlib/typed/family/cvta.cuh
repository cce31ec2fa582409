// Written by `catalog gen` as include/ptxlib/typed/family/cvta.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvta.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVTA_CUH
#define PTXLIB_TYPED_FAMILY_CVTA_CUH

#include <ptxlib/cvta.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct pointer; }
using shape_740c45bb = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::pointer, 0, false>>;
using shape_deb3476b = shape<gives<plain<void*>>, reg<operand::addr, false, element::unsigned_integer, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 pointer) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), pointer); \
  }
PTXLIB_TYPED(cvta_to_global_u64, shape_740c45bb)
PTXLIB_TYPED(cvta_to_shared_u64, shape_740c45bb)
PTXLIB_TYPED(cvta_to_shared_cluster_u64, shape_740c45bb)
PTXLIB_TYPED(cvta_to_local_u64, shape_740c45bb)
PTXLIB_TYPED(cvta_to_const_u64, shape_740c45bb)
PTXLIB_TYPED(cvta_to_param_u64, shape_740c45bb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(cvta_global_u64, shape_deb3476b)
PTXLIB_TYPED(cvta_shared_u64, shape_deb3476b)
PTXLIB_TYPED(cvta_shared_cluster_u64, shape_deb3476b)
PTXLIB_TYPED(cvta_local_u64, shape_deb3476b)
PTXLIB_TYPED(cvta_const_u64, shape_deb3476b)
PTXLIB_TYPED(cvta_param_u64, shape_deb3476b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
