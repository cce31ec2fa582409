// Written by `catalog gen` as include/ptxlib/typed/family/red_async.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/red_async.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_RED_ASYNC_CUH
#define PTXLIB_TYPED_FAMILY_RED_ASYNC_CUH

#include <ptxlib/red_async.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct barrier; struct value; }
using shape_3980b23a = shape<gives<>, at<operand::addr, cluster_space, true, element::unsigned_integer>, checked, at<operand::barrier, cluster_space, true>>;
using shape_d0e2f8af = shape<gives<>, at<operand::addr, cluster_space, true, element::signed_integer>, checked, at<operand::barrier, cluster_space, true>>;
using shape_c52bbdad = shape<gives<>, at<operand::addr, cluster_space, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, at<operand::barrier, cluster_space, true>>;
using shape_32879fff = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked, at<operand::barrier, 0, true>>;
using shape_d3e4f831 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked, at<operand::barrier, 0, true>>;
using shape_9c58dd71 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, at<operand::barrier, 0, true>>;
using shape_73db61bb = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>, at<operand::barrier, cluster_space, true>>;
using shape_28690177 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_428f7d2d = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_29d523e7 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_db7cee21 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u32, shape_3980b23a)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_s32, shape_d0e2f8af)
PTXLIB_TYPED(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u32, shape_32879fff)
PTXLIB_TYPED(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_s32, shape_d3e4f831)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_u32, shape_3980b23a)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_s32, shape_d0e2f8af)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_u32, shape_3980b23a)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_s32, shape_d0e2f8af)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_inc_u32, shape_3980b23a)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_dec_u32, shape_3980b23a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u64, shape_c52bbdad)
PTXLIB_TYPED(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u64, shape_9c58dd71)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_and_b32, shape_73db61bb)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_or_b32, shape_73db61bb)
PTXLIB_TYPED(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_xor_b32, shape_73db61bb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_async_release_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_async_release_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_async_release_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_async_release_sys_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_async_mmio_release_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_async_mmio_release_sys_global_add_s32, shape_428f7d2d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_async_release_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_async_release_gpu_global_add_s64, shape_db7cee21)
PTXLIB_TYPED(red_async_release_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_async_release_sys_global_add_s64, shape_db7cee21)
PTXLIB_TYPED(red_async_mmio_release_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_async_mmio_release_sys_global_add_s64, shape_db7cee21)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
