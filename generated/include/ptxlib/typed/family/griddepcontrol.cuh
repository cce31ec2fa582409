// Written by `catalog gen` as include/ptxlib/typed/family/griddepcontrol.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/griddepcontrol.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_GRIDDEPCONTROL_CUH
#define PTXLIB_TYPED_FAMILY_GRIDDEPCONTROL_CUH

#include <ptxlib/griddepcontrol.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::griddepcontrol_launch_dependents;
using ::ptxlib::griddepcontrol_wait;

}  // namespace typed
}  // namespace ptxlib

#endif
