// Written by `catalog gen` as include/ptxlib/typed/family/prefetch.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/prefetch.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_PREFETCH_CUH
#define PTXLIB_TYPED_FAMILY_PREFETCH_CUH

#include <ptxlib/prefetch.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct tensor_map; }
using shape_d068c839 = shape<gives<>, at<operand::addr, 0, false>>;
using shape_68da528b = shape<gives<>, at<operand::tensor_map, 0, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(prefetch_global_L1, shape_d068c839)
PTXLIB_TYPED(prefetch_global_L2, shape_d068c839)
PTXLIB_TYPED(prefetch_local_L1, shape_d068c839)
PTXLIB_TYPED(prefetch_local_L2, shape_d068c839)
PTXLIB_TYPED(prefetch_L1, shape_d068c839)
PTXLIB_TYPED(prefetch_L2, shape_d068c839)
PTXLIB_TYPED(prefetch_global_L2_evict_last, shape_d068c839)
PTXLIB_TYPED(prefetch_global_L2_evict_normal, shape_d068c839)
PTXLIB_TYPED(prefetch_global_L1_32B_valid_addr, shape_d068c839)
PTXLIB_TYPED(prefetch_L1_32B_valid_addr, shape_d068c839)
PTXLIB_TYPED(prefetchu_L1, shape_d068c839)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(prefetch_tensormap, shape_68da528b)
PTXLIB_TYPED(prefetch_const_tensormap, shape_68da528b)
PTXLIB_TYPED(prefetch_param_tensormap, shape_68da528b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
