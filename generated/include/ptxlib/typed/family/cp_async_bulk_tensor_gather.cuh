// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_gather.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_gather.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_GATHER_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_GATHER_CUH

#include <ptxlib/cp_async_bulk_tensor_gather.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct cta_mask; struct dst; struct policy; struct src; struct tensor_map; }
using shape_e4f17393 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_e6c4640d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9a8f0cac = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_15cdc6c8 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d2b6b958 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_69f99deb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e95dd10b = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, checked>;
using shape_fd370895 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_85d3c88c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_e98dde46 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a7782b9c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>>;
using shape_8ccf5786 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes, shape_e4f17393)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, shape_e4f17393)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes, shape_9a8f0cac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, shape_9a8f0cac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, shape_d2b6b958)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, shape_9a8f0cac)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, shape_e6c4640d)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_e6c4640d)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, shape_15cdc6c8)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_15cdc6c8)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_69f99deb)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_15cdc6c8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster, shape_e95dd10b)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_e95dd10b)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_e95dd10b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_fd370895)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_fd370895)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_fd370895)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group, shape_85d3c88c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint, shape_e98dde46)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4, shape_a7782b9c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint, shape_8ccf5786)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
