// Written by `catalog gen` as include/ptxlib/typed/family/cp_reduce_async_bulk.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_reduce_async_bulk.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_CUH
#define PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_CUH

#include <ptxlib/cp_reduce_async_bulk.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct dst; struct policy; struct size; struct src; }
using shape_b1f1b6f1 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked>;
using shape_0d15f6f4 = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_56e0e8ae = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::src, shared_space, false>, checked, at<operand::barrier, cluster_space, true>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32, shape_b1f1b6f1)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64, shape_b1f1b6f1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_u32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_s32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_u64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_f32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_f64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_f16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_bf16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_u32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_s32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_u64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_s64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_f16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_min_bf16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_u32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_s32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_u64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_s64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_f16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_max_bf16, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_inc_u32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_dec_u32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_and_b32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_and_b64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_or_b32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_or_b64, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_xor_b32, shape_0d15f6f4)
PTXLIB_TYPED(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_xor_b64, shape_0d15f6f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T3 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, size, barrier); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32, shape_56e0e8ae)
PTXLIB_TYPED(cp_reduce_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32, shape_56e0e8ae)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
