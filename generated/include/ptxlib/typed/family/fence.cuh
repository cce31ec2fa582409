// Written by `catalog gen` as include/ptxlib/typed/family/fence.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fence.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FENCE_CUH
#define PTXLIB_TYPED_FAMILY_FENCE_CUH

#include <ptxlib/fence.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct tensor_map; }
using shape_68da528b = shape<gives<>, at<operand::tensor_map, 0, false>>;
}

namespace typed {

using ::ptxlib::fence_sc_cta;
using ::ptxlib::fence_sc_cluster;
using ::ptxlib::fence_sc_gpu;
using ::ptxlib::fence_sc_sys;
using ::ptxlib::fence_acq_rel_cta;
using ::ptxlib::fence_acq_rel_cluster;
using ::ptxlib::fence_acq_rel_gpu;
using ::ptxlib::fence_acq_rel_sys;
using ::ptxlib::fence_acquire_cta;
using ::ptxlib::fence_acquire_cluster;
using ::ptxlib::fence_acquire_gpu;
using ::ptxlib::fence_acquire_sys;
using ::ptxlib::fence_release_cta;
using ::ptxlib::fence_release_cluster;
using ::ptxlib::fence_release_gpu;
using ::ptxlib::fence_release_sys;
using ::ptxlib::membar_cta;
using ::ptxlib::membar_gl;
using ::ptxlib::membar_sys;
using ::ptxlib::fence_acquire_sync_restrict_shared_cluster_cluster;
using ::ptxlib::fence_release_sync_restrict_shared_cta_cluster;
using ::ptxlib::fence_mbarrier_init_release_cluster;
using ::ptxlib::fence_proxy_async;
using ::ptxlib::fence_proxy_async_global;
using ::ptxlib::fence_proxy_async_shared_cta;
using ::ptxlib::fence_proxy_async_shared_cluster;
using ::ptxlib::fence_proxy_alias;
using ::ptxlib::membar_proxy_alias;
using ::ptxlib::fence_proxy_async_generic_release_sync_restrict_shared_cta_cluster;
using ::ptxlib::fence_proxy_async_generic_acquire_sync_restrict_shared_cluster_cluster;
using ::ptxlib::fence_proxy_tensormap_generic_release_cta;
using ::ptxlib::fence_proxy_tensormap_generic_release_cluster;
using ::ptxlib::fence_proxy_tensormap_generic_release_gpu;
using ::ptxlib::fence_proxy_tensormap_generic_release_sys;

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(fence_proxy_tensormap_generic_acquire_cta, shape_68da528b)
PTXLIB_TYPED(fence_proxy_tensormap_generic_acquire_cluster, shape_68da528b)
PTXLIB_TYPED(fence_proxy_tensormap_generic_acquire_gpu, shape_68da528b)
PTXLIB_TYPED(fence_proxy_tensormap_generic_acquire_sys, shape_68da528b)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
