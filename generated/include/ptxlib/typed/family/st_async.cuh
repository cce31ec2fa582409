// Written by `catalog gen` as include/ptxlib/typed/family/st_async.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_async.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_ASYNC_CUH
#define PTXLIB_TYPED_FAMILY_ST_ASYNC_CUH

#include <ptxlib/st_async.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct barrier; struct value; }
using shape_73db61bb = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>, at<operand::barrier, cluster_space, true>>;
using shape_87c37b8f = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>, at<operand::barrier, cluster_space, true>>;
using shape_1f3cbdcb = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 16, 0, 0>, at<operand::barrier, cluster_space, true>>;
using shape_032f86f3 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>, at<operand::barrier, cluster_space, true>>;
using shape_fed6c21a = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>, at<operand::barrier, cluster_space, true>>;
using shape_d93dd7ab = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 8, 2, 0>, at<operand::barrier, cluster_space, true>>;
using shape_11e6d6cd = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, at<operand::barrier, 0, true>>;
using shape_9d70d81c = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>, at<operand::barrier, 0, true>>;
using shape_17b1a3db = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>, at<operand::barrier, 0, true>>;
using shape_ff36ba6b = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>, at<operand::barrier, 0, true>>;
using shape_2480bfca = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>, at<operand::barrier, 0, true>>;
using shape_a26998cd = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>, at<operand::barrier, 0, true>>;
using shape_42da7a75 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_8e0ca27c = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_b32, shape_73db61bb)
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_b64, shape_87c37b8f)
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_b128, shape_1f3cbdcb)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_b32, shape_11e6d6cd)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_b64, shape_9d70d81c)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_b128, shape_17b1a3db)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b32, shape_032f86f3)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_v2_b32, shape_ff36ba6b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_v4_b32, shape_fed6c21a)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_v4_b32, shape_2480bfca)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, barrier); \
  }
PTXLIB_TYPED(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b64, shape_d93dd7ab)
PTXLIB_TYPED(st_async_mbarrier_complete_tx_bytes_v2_b64, shape_a26998cd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_async_release_gpu_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_async_release_gpu_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_async_release_gpu_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_async_release_gpu_global_b64, shape_d224e909)
PTXLIB_TYPED(st_async_release_gpu_b8, shape_42da7a75)
PTXLIB_TYPED(st_async_release_gpu_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_async_release_gpu_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_async_release_gpu_b64, shape_d224e909)
PTXLIB_TYPED(st_async_release_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_async_release_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_async_release_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_async_release_sys_global_b64, shape_d224e909)
PTXLIB_TYPED(st_async_release_sys_b8, shape_42da7a75)
PTXLIB_TYPED(st_async_release_sys_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_async_release_sys_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_async_release_sys_b64, shape_d224e909)
PTXLIB_TYPED(st_async_mmio_release_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_async_mmio_release_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_async_mmio_release_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_async_mmio_release_sys_global_b64, shape_d224e909)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
