// Written by `catalog gen` as include/ptxlib/typed/family/wgmma.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_CUH

#include <ptxlib/wgmma.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::wgmma_fence_sync_aligned;
using ::ptxlib::wgmma_commit_group_sync_aligned;
using ::ptxlib::wgmma_wait_group_sync_aligned;

}  // namespace typed
}  // namespace ptxlib

#endif
