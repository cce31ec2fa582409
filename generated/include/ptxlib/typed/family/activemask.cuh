// Written by `catalog gen` as include/ptxlib/typed/family/activemask.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/activemask.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ACTIVEMASK_CUH
#define PTXLIB_TYPED_FAMILY_ACTIVEMASK_CUH

#include <ptxlib/activemask.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::activemask_b32;

}  // namespace typed
}  // namespace ptxlib

#endif
