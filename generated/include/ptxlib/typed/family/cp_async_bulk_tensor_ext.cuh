// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_ext.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_ext.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_EXT_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_EXT_CUH

#include <ptxlib/cp_async_bulk_tensor_ext.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct cta_mask; struct dst; struct policy; struct tensor_map; }
using shape_4dc68b8e = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_a611971a = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_320b4c3d = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_e717cdff = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b0cba639 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_4e337767 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_36db4d28 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_1c8e7961 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2bd289fa = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_cb0e940b = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_684547a8 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>>;
using shape_6a35a9ea = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>>;
using shape_89f28922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>>;
using shape_4839b5a4 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>>;
using shape_a7782b9c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_4dc68b8e)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_4dc68b8e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_a611971a)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_a611971a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_320b4c3d)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_320b4c3d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_e717cdff)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_e717cdff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_b0cba639)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_b0cba639)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_4e337767)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_4e337767)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_36db4d28)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_36db4d28)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_1c8e7961)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_1c8e7961)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_2bd289fa)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_2bd289fa)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_2bd289fa)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2, shape_2bd289fa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_cb0e940b)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_cb0e940b)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_cb0e940b)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint, shape_cb0e940b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last, shape_684547a8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last, shape_6a35a9ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last, shape_89f28922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last, shape_4839b5a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last, shape_a7782b9c)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_evict_last, shape_a7782b9c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
