// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_cta_group.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_cta_group.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_CTA_GROUP_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_CTA_GROUP_CUH

#include <ptxlib/cp_async_bulk_tensor_cta_group.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct cta_mask; struct dst; struct offsets; struct policy; struct tensor_map; }
using shape_87419252 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>>;
using shape_9e8a00f1 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_965894a9 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>>;
using shape_4707cc42 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_63be69da = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>>;
using shape_42ff5f37 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3125e349 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>>;
using shape_b6157053 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_224413f3 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>>;
using shape_6476fe33 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_0bbd75a9 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>>;
using shape_8c709abf = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_cfd7497d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>>;
using shape_4df64c3d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_345c5ff6 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>>;
using shape_f421fd54 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d60b1ba3 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>>;
using shape_560bc7f9 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ce03c4fc = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, checked>;
using shape_cc280eb1 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ec3f41dd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, checked>;
using shape_2ab64a91 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_09e6dbdd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, checked>;
using shape_79576d38 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7fb3fe37 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_91949445 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_cb618f77 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_0d9db472 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d4f68e03 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_67366601 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_5702a27d = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_ae116e83 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_4d7b5e41 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_94e99367 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d72d03f7 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_8adc81e9 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_0d1a8be6 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_5cf4c8c4 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ae765ae7 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_8b51b97e = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e4f17393 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_e6c4640d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9a8f0cac = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_15cdc6c8 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d36027eb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_2154c5f9 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_cb6e8a38 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_5d01d409 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7b01e16e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_bd0ba27c = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_51ed779a = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_397b5f06 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d2b6b958 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_69f99deb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_470f333c = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, checked>;
using shape_4976ed24 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d956d05f = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, checked>;
using shape_5a7918f3 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_8b893b56 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, checked>;
using shape_0b12a187 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_16277db9 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, checked>;
using shape_a21ce47a = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e95dd10b = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, checked>;
using shape_fd370895 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_87419252)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_965894a9)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_cfd7497d)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_965894a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_9e8a00f1)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_4707cc42)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_4df64c3d)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_4707cc42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_63be69da)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_3125e349)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_345c5ff6)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_3125e349)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_42ff5f37)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_b6157053)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_f421fd54)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_b6157053)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_224413f3)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, shape_0bbd75a9)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_d60b1ba3)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, shape_0bbd75a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_6476fe33)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_8c709abf)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_560bc7f9)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_8c709abf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_ce03c4fc)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_ce03c4fc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_cc280eb1)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_cc280eb1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_ec3f41dd)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_ec3f41dd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_2ab64a91)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_2ab64a91)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_09e6dbdd)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_09e6dbdd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_79576d38)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_79576d38)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, shape_7fb3fe37)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, shape_cb618f77)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, shape_d36027eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, shape_cb618f77)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_91949445)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_0d9db472)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_2154c5f9)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_0d9db472)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, shape_d4f68e03)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, shape_5702a27d)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, shape_cb6e8a38)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, shape_5702a27d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_67366601)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_ae116e83)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_5d01d409)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_ae116e83)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, shape_4d7b5e41)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, shape_d72d03f7)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, shape_7b01e16e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, shape_d72d03f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_94e99367)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_8adc81e9)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_bd0ba27c)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_8adc81e9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, shape_0d1a8be6)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, shape_ae765ae7)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, shape_51ed779a)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, shape_ae765ae7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_5cf4c8c4)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_8b51b97e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_397b5f06)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_8b51b97e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, shape_e4f17393)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, shape_9a8f0cac)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, shape_d2b6b958)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, shape_9a8f0cac)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_e6c4640d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, shape_15cdc6c8)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_69f99deb)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, shape_15cdc6c8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_470f333c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_470f333c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_4976ed24)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_4976ed24)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_d956d05f)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_d956d05f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_5a7918f3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_5a7918f3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_8b893b56)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_8b893b56)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_0b12a187)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_0b12a187)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_16277db9)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_16277db9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_a21ce47a)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_a21ce47a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, shape_e95dd10b)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, shape_e95dd10b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, shape_fd370895)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, shape_fd370895)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
