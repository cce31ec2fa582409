// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_CUH

#include <ptxlib/cp_async_bulk_tensor.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct cta_mask; struct dst; struct offsets; struct policy; struct src; struct tensor_map; }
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
using shape_ce03c4fc = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, checked>;
using shape_cc280eb1 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ec3f41dd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, checked>;
using shape_2ab64a91 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_09e6dbdd = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, checked>;
using shape_79576d38 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_564709bf = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>>;
using shape_6e9da437 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_936fbd9b = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>>;
using shape_c547eccc = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b140efd6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>>;
using shape_3a803cb6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_675d7464 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>>;
using shape_e6685922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_85d3c88c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_e98dde46 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_684547a8 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>>;
using shape_5540078e = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_6a35a9ea = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>>;
using shape_e3be41e3 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_89f28922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>>;
using shape_0ea91095 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_4839b5a4 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>>;
using shape_7a10d3dd = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a7782b9c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>>;
using shape_8ccf5786 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b9572ab7 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>>;
using shape_24362620 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_65c8e57d = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>>;
using shape_2ad840a5 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_97c789e2 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>>;
using shape_fa658c10 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes, shape_7fb3fe37)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes, shape_cb618f77)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_91949445)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_0d9db472)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes, shape_d4f68e03)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes, shape_5702a27d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_67366601)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_ae116e83)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes, shape_4d7b5e41)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes, shape_d72d03f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_94e99367)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_8adc81e9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes, shape_0d1a8be6)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes, shape_ae765ae7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_5cf4c8c4)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_8b51b97e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes, shape_e4f17393)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes, shape_9a8f0cac)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_e6c4640d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, shape_15cdc6c8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_470f333c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_4976ed24)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_d956d05f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_5a7918f3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_8b893b56)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_0b12a187)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_16277db9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_a21ce47a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, shape_e95dd10b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_fd370895)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, shape_87419252)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, shape_965894a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_9e8a00f1)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_4707cc42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, shape_63be69da)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, shape_3125e349)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_42ff5f37)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_b6157053)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, shape_224413f3)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, shape_0bbd75a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_6476fe33)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, shape_8c709abf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, shape_ce03c4fc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_cc280eb1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, shape_ec3f41dd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_2ab64a91)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, shape_09e6dbdd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, const T2& coords, T3 barrier, const T4& offsets, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, coords, barrier, offsets, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, shape_79576d38)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group, shape_564709bf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint, shape_6e9da437)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group, shape_936fbd9b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint, shape_c547eccc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group, shape_b140efd6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group, shape_675d7464)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group, shape_85d3c88c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global, shape_684547a8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint, shape_5540078e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global, shape_6a35a9ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint, shape_e3be41e3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global, shape_89f28922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint, shape_0ea91095)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global, shape_4839b5a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint, shape_7a10d3dd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global, shape_a7782b9c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint, shape_8ccf5786)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col, shape_b9572ab7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint, shape_24362620)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col, shape_65c8e57d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint, shape_2ad840a5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col, shape_97c789e2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint, shape_fa658c10)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
