// Written by `catalog gen` as include/ptxlib/typed/family/clusterlaunchcontrol.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/clusterlaunchcontrol.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CLUSTERLAUNCHCONTROL_CUH
#define PTXLIB_TYPED_FAMILY_CLUSTERLAUNCHCONTROL_CUH

#include <ptxlib/clusterlaunchcontrol.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct response; }
using shape_22364a6f = shape<gives<>, at<operand::response, shared_space, true>, at<operand::barrier, shared_space, true>>;
using shape_deaab9e6 = shape<gives<>, at<operand::response, 0, true>, at<operand::barrier, 0, true>>;
using shape_91e20f7b = shape<gives<number<element::predicate, 1, 0>>, reg<operand::response, false, element::bits, 16, 0>>;
using shape_c9286466 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::response, false, element::bits, 16, 0>>;
using shape_fcb385bb = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::response, false, element::bits, 16, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 response, T1 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), response, barrier); \
  }
PTXLIB_TYPED(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_b128, shape_22364a6f)
PTXLIB_TYPED(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, shape_22364a6f)
PTXLIB_TYPED(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_b128, shape_deaab9e6)
PTXLIB_TYPED(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, shape_deaab9e6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 response) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), response); \
  }
PTXLIB_TYPED(clusterlaunchcontrol_query_cancel_is_canceled_pred_b128, shape_91e20f7b)
PTXLIB_TYPED(clusterlaunchcontrol_query_cancel_get_first_ctaid_v4_b32_b128, shape_c9286466)
PTXLIB_TYPED(clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128, shape_fcb385bb)
PTXLIB_TYPED(clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128, shape_fcb385bb)
PTXLIB_TYPED(clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128, shape_fcb385bb)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
