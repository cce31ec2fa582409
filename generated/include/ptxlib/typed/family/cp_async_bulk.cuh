// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_CUH

#include <ptxlib/cp_async_bulk.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct cta_mask; struct dst; struct policy; struct size; struct src; }
using shape_1e8c1f3f = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_7046c3a1 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a534e9bf = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>>;
using shape_95422bfa = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_357266f7 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, checked>;
using shape_528e6030 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_56e0e8ae = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, shared_space, false>, checked, at<operand::barrier, cluster_space, true>>;
using shape_b1f1b6f1 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked>;
using shape_0d15f6f4 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_03e4949e = shape<gives<>, at<operand::src, 0, false>, checked>;
using shape_9b0ceab7 = shape<gives<>, at<operand::src, 0, false>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes, shape_56e0e8ae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_7046c3a1)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_95422bfa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_357266f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_528e6030)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size); \
  }
PTXLIB_TYPED(cp_async_bulk_global_shared_cta_bulk_group, shape_b1f1b6f1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint, shape_0d15f6f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), src, size); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_L2_global, shape_03e4949e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), src, size, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_L2_global_L2_cache_hint, shape_9b0ceab7)
#undef PTXLIB_TYPED

using ::ptxlib::cp_async_bulk_commit_group;
using ::ptxlib::cp_async_bulk_wait_group;
using ::ptxlib::cp_async_bulk_wait_group_read;

}  // namespace typed
}  // namespace ptxlib

#endif
