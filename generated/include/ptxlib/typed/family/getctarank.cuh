// Written by `catalog gen` as include/ptxlib/typed/family/getctarank.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/getctarank.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_GETCTARANK_CUH
#define PTXLIB_TYPED_FAMILY_GETCTARANK_CUH

#include <ptxlib/getctarank.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct pointer; }
using shape_99ef399d = shape<gives<number<element::unsigned_integer, 4, 0>>, at<operand::addr, cluster_space, false>>;
using shape_8c2c9ffd = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::addr, false, element::unsigned_integer, 8, 0>>;
using shape_4c17cff4 = shape<gives<number<element::unsigned_integer, 4, 0>>, at<operand::pointer, 0, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(getctarank_shared_cluster_u32, shape_99ef399d)
PTXLIB_TYPED(getctarank_shared_cluster_u64, shape_8c2c9ffd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 pointer) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), pointer); \
  }
PTXLIB_TYPED(getctarank_u64, shape_4c17cff4)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
