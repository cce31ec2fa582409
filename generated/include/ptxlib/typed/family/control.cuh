// Written by `catalog gen` as include/ptxlib/typed/family/control.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/control.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CONTROL_CUH
#define PTXLIB_TYPED_FAMILY_CONTROL_CUH

#include <ptxlib/control.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct ns; }
using shape_58392772 = shape<gives<>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::ns, 4> ns) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), ns); \
  }
PTXLIB_TYPED(nanosleep_u32, shape_58392772)
#undef PTXLIB_TYPED

using ::ptxlib::trap;
using ::ptxlib::brkpt;
using ::ptxlib::exit;
using ::ptxlib::pmevent;
using ::ptxlib::pmevent_mask;

}  // namespace typed
}  // namespace ptxlib

#endif
