// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_ext.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_ext.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_EXT_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_EXT_CUH

#include <ptxlib/cp_async_bulk_ext.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct byte_mask; struct cta_mask; struct dst; struct ignore_left; struct ignore_right; struct policy; struct size; struct src; }
using shape_006828da = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, checked, checked, at<operand::barrier, shared_space, true>>;
using shape_9dfa4418 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, checked, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_52739602 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_7db9bf2d = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_1e8c1f3f = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_a534e9bf = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>>;
using shape_7046c3a1 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_95422bfa = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_357266f7 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, checked>;
using shape_528e6030 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, 0, false>, checked, at<operand::barrier, cluster_space, true>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_56e0e8ae = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, shared_space, false>, checked, at<operand::barrier, cluster_space, true>>;
using shape_2ac629d0 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked, checked>;
using shape_21688506 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked, reg<operand::policy, false, element::bits, 8, 0>, checked>;
using shape_b1f1b6f1 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked>;
using shape_0d15f6f4 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_03e4949e = shape<gives<>, at<operand::src, 0, false>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, detail::integer<detail::form::FORM, detail::operand::ignore_left, 4> ignore_left, detail::integer<detail::form::FORM, detail::operand::ignore_right, 4> ignore_right, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, ignore_left, ignore_right, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_ignore_oob, shape_006828da)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, detail::integer<detail::form::FORM, detail::operand::ignore_left, 4> ignore_left, detail::integer<detail::form::FORM, detail::operand::ignore_right, 4> ignore_right, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, ignore_left, ignore_right, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_ignore_oob, shape_9dfa4418)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, T4 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, shape_52739602)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b, shape_52739602)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b, shape_52739602)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b, shape_52739602)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b, shape_52739602)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b, shape_52739602)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, T4 cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, shape_7db9bf2d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_b128, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_b128, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_b128, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_b128, shape_1e8c1f3f)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_b128, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_b128, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_b128, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_b128, shape_a534e9bf)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, shape_56e0e8ae)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, shape_56e0e8ae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_7046c3a1)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_7046c3a1)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_7046c3a1)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_7046c3a1)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_95422bfa)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_95422bfa)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_95422bfa)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, shape_95422bfa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, shape_357266f7)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, shape_357266f7)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, shape_357266f7)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, shape_357266f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, shape_528e6030)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, shape_528e6030)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, shape_528e6030)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, shape_528e6030)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, detail::integer<detail::form::FORM, detail::operand::byte_mask, 2, detail::element::bits> byte_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, byte_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_global_shared_cta_bulk_group_cp_mask, shape_2ac629d0)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128, shape_2ac629d0)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128, shape_2ac629d0)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128, shape_2ac629d0)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128, shape_2ac629d0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 policy, detail::integer<detail::form::FORM, detail::operand::byte_mask, 2, detail::element::bits> byte_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, policy, byte_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_cp_mask, shape_21688506)
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, shape_21688506)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, shape_21688506)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, shape_21688506)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, shape_21688506)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size); \
  }
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128, shape_b1f1b6f1)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128, shape_b1f1b6f1)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128, shape_b1f1b6f1)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128, shape_b1f1b6f1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_b128, shape_0d15f6f4)
PTXLIB_TYPED(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_b128, shape_0d15f6f4)
PTXLIB_TYPED(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_b128, shape_0d15f6f4)
PTXLIB_TYPED(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_b128, shape_0d15f6f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), src, size); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_L2_global_L2_evict_last, shape_03e4949e)
#undef PTXLIB_TYPED

using ::ptxlib::cp_async_bulk_wait_group_sync_restrict_proxy_async;

}  // namespace typed
}  // namespace ptxlib

#endif
