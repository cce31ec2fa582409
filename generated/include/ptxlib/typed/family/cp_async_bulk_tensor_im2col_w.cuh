// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_im2col_w.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_im2col_w.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_IM2COL_W_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_IM2COL_W_CUH

#include <ptxlib/cp_async_bulk_tensor_im2col_w.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct cta_mask; struct dst; struct halo_and_offset; struct policy; struct src; struct tensor_map; }
using shape_cc5fa8e3 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_24343b56 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_dd3e8b8c = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_16fa3f28 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_1d1b1c94 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_0036db31 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ce38f6cd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_23b2c339 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b40a4256 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_81813448 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2e6776f4 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_2d6f53bd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_27de9442 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked>;
using shape_9f0b01ff = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_748c066f = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked>;
using shape_9e5f2db8 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_f7a2a3c9 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked>;
using shape_7df9c5a2 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b140efd6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>>;
using shape_3a803cb6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_675d7464 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>>;
using shape_e6685922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_85d3c88c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_e98dde46 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_dbde6711 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_fa37d6bd = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7f7816f3 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_05645d80 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_f28c8d9d = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_c14ae58b = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, shape_cc5fa8e3)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_cc5fa8e3)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, shape_ce38f6cd)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_ce38f6cd)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, shape_ce38f6cd)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, shape_ce38f6cd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_24343b56)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_24343b56)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_23b2c339)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_23b2c339)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_23b2c339)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_23b2c339)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, shape_dd3e8b8c)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_dd3e8b8c)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, shape_b40a4256)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_b40a4256)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, shape_b40a4256)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, shape_b40a4256)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_16fa3f28)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_16fa3f28)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_81813448)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_81813448)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_81813448)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_81813448)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, shape_1d1b1c94)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_1d1b1c94)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, shape_2e6776f4)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, shape_2e6776f4)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, shape_2e6776f4)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, shape_2e6776f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_0036db31)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_0036db31)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, shape_2d6f53bd)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, shape_2d6f53bd)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_2d6f53bd)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_2d6f53bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, shape_27de9442)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, shape_27de9442)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_27de9442)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_27de9442)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_9f0b01ff)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_9f0b01ff)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_9f0b01ff)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_9f0b01ff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, shape_748c066f)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, shape_748c066f)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_748c066f)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_748c066f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_9e5f2db8)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_9e5f2db8)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_9e5f2db8)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_9e5f2db8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, shape_f7a2a3c9)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, shape_f7a2a3c9)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_f7a2a3c9)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_f7a2a3c9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& halo_and_offset, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, halo_and_offset, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_7df9c5a2)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_7df9c5a2)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_7df9c5a2)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_7df9c5a2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_w_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, shape_b140efd6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, shape_3a803cb6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_w_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, shape_675d7464)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, shape_e6685922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_w_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, shape_85d3c88c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, shape_e98dde46)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w, shape_dbde6711)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128, shape_dbde6711)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_L2_cache_hint, shape_fa37d6bd)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128_L2_cache_hint, shape_fa37d6bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w, shape_7f7816f3)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128, shape_7f7816f3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_L2_cache_hint, shape_05645d80)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128_L2_cache_hint, shape_05645d80)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w, shape_f28c8d9d)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128, shape_f28c8d9d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_L2_cache_hint, shape_c14ae58b)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128_L2_cache_hint, shape_c14ae58b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
