// Written by `catalog gen` as include/ptxlib/typed/family/st_bulk.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_bulk.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_BULK_CUH
#define PTXLIB_TYPED_FAMILY_ST_BULK_CUH

#include <ptxlib/st_bulk.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct size; }
using shape_9447be88 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::size, false, element::unsigned_integer, 8, 0>>;
using shape_1181acc6 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::size, false, element::unsigned_integer, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, size); \
  }
PTXLIB_TYPED(st_bulk_shared_cta, shape_9447be88)
PTXLIB_TYPED(st_bulk, shape_1181acc6)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
