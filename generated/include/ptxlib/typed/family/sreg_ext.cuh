// Written by `catalog gen` as include/ptxlib/typed/family/sreg_ext.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/sreg_ext.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SREG_EXT_CUH
#define PTXLIB_TYPED_FAMILY_SREG_EXT_CUH

#include <ptxlib/sreg_ext.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::sreg_perctamemoryoffset;
using ::ptxlib::sreg_perctamemorysize;
using ::ptxlib::sreg_locality_domain_id;
using ::ptxlib::sreg_locality_domain_supplemental_sm;

}  // namespace typed
}  // namespace ptxlib

#endif
