// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_CUH

#include <ptxlib/tcgen05.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct columns; struct cta_mask; struct dst; struct taddr; }
using shape_4dfe36b8 = shape<gives<>, at<operand::dst, shared_space, true>, checked>;
using shape_8f8d2ac8 = shape<gives<>, at<operand::dst, 0, true>, checked>;
using shape_cd761c33 = shape<gives<>, at<operand::taddr, tmem_space, true>, checked>;
using shape_3438e89d = shape<gives<>, at<operand::barrier, cluster_space, true>>;
using shape_8dd71ec5 = shape<gives<>, at<operand::barrier, cluster_space, true>, checked>;
using shape_90f95dcb = shape<gives<>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_07e89689 = shape<gives<>, at<operand::barrier, 0, true>>;
using shape_e1a112d8 = shape<gives<>, at<operand::barrier, 0, true>, checked>;
using shape_d1fffb12 = shape<gives<>, at<operand::barrier, 0, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 dst, detail::integer<detail::form::FORM, detail::operand::columns, 4> columns) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, columns); \
  }
PTXLIB_TYPED(tcgen05_alloc_cta_group_1_sync_aligned_shared_cta_b32, shape_4dfe36b8)
PTXLIB_TYPED(tcgen05_alloc_cta_group_1_sync_aligned_b32, shape_8f8d2ac8)
PTXLIB_TYPED(tcgen05_alloc_cta_group_2_sync_aligned_shared_cta_b32, shape_4dfe36b8)
PTXLIB_TYPED(tcgen05_alloc_cta_group_2_sync_aligned_b32, shape_8f8d2ac8)
PTXLIB_TYPED(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_shared_cta_b32, shape_4dfe36b8)
PTXLIB_TYPED(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_b32, shape_8f8d2ac8)
PTXLIB_TYPED(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_shared_cta_b32, shape_4dfe36b8)
PTXLIB_TYPED(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_b32, shape_8f8d2ac8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 taddr, detail::integer<detail::form::FORM, detail::operand::columns, 4> columns) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, columns); \
  }
PTXLIB_TYPED(tcgen05_dealloc_cta_group_1_sync_aligned_b32, shape_cd761c33)
PTXLIB_TYPED(tcgen05_dealloc_cta_group_2_sync_aligned_b32, shape_cd761c33)
PTXLIB_TYPED(tcgen05_dealloc_exclusive_cta_group_1_sync_aligned_b32, shape_cd761c33)
PTXLIB_TYPED(tcgen05_dealloc_exclusive_cta_group_2_sync_aligned_b32, shape_cd761c33)
#undef PTXLIB_TYPED

using ::ptxlib::tcgen05_relinquish_alloc_permit_cta_group_1_sync_aligned;
using ::ptxlib::tcgen05_relinquish_alloc_permit_cta_group_2_sync_aligned;
using ::ptxlib::tcgen05_fence_before_thread_sync;
using ::ptxlib::tcgen05_fence_after_thread_sync;
using ::ptxlib::tcgen05_wait_ld_sync_aligned;
using ::ptxlib::tcgen05_wait_st_sync_aligned;

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_b64, shape_07e89689)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, shape_07e89689)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_b64, shape_07e89689)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, shape_07e89689)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::cta_mask, 2, detail::element::bits> cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, cta_mask); \
  }
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_b64, shape_e1a112d8)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, shape_e1a112d8)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_b64, shape_e1a112d8)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, shape_e1a112d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, cta_mask); \
  }
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_32b_b64, shape_d1fffb12)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, shape_d1fffb12)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_32b_b64, shape_d1fffb12)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, shape_90f95dcb)
PTXLIB_TYPED(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, shape_d1fffb12)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
