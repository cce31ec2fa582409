// Written by `catalog gen` as include/ptxlib/typed/family/fence_ext.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fence_ext.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FENCE_EXT_CUH
#define PTXLIB_TYPED_FAMILY_FENCE_EXT_CUH

#include <ptxlib/fence_ext.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::fence_proxy_alias_acquire_sys;
using ::ptxlib::fence_proxy_alias_release_sys;
using ::ptxlib::fence_alias_sync_restrict_read_release_sys;
using ::ptxlib::fence_proxy_generic_fabric_alias_acquire_sys;
using ::ptxlib::fence_proxy_generic_fabric_alias_release_sys;
using ::ptxlib::fence_proxy_fabric_generic_alias_acquire_sys;
using ::ptxlib::fence_proxy_fabric_generic_alias_release_sys;
using ::ptxlib::fence_proxy_fabric_fabric_alias_acquire_sys;
using ::ptxlib::fence_proxy_fabric_fabric_alias_release_sys;
using ::ptxlib::fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cta;
using ::ptxlib::fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cluster;

}  // namespace typed
}  // namespace ptxlib

#endif
