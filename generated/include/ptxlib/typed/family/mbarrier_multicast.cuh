// Written by `catalog gen` as include/ptxlib/typed/family/mbarrier_multicast.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mbarrier_multicast.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MBARRIER_MULTICAST_CUH
#define PTXLIB_TYPED_FAMILY_MBARRIER_MULTICAST_CUH

#include <ptxlib/mbarrier_multicast.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct bytes; struct count; struct cta_mask; }
using shape_e2e8e438 = shape<gives<>, at<operand::barrier, cluster_space, true>, checked, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_90f95dcb = shape<gives<>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes, T2 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes, cta_mask); \
  }
PTXLIB_TYPED(mbarrier_expect_tx_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_complete_tx_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_complete_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_e2e8e438)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, cta_mask); \
  }
PTXLIB_TYPED(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count, T2 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count, cta_mask); \
  }
PTXLIB_TYPED(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, shape_e2e8e438)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
