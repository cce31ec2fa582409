// Written by `catalog gen` as include/ptxlib/typed/family/setmaxnreg.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/setmaxnreg.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SETMAXNREG_CUH
#define PTXLIB_TYPED_FAMILY_SETMAXNREG_CUH

#include <ptxlib/setmaxnreg.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::setmaxnreg_dec_sync_aligned_u32;
using ::ptxlib::setmaxnreg_inc_sync_aligned_u32;

}  // namespace typed
}  // namespace ptxlib

#endif
