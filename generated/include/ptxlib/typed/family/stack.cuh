// Written by `catalog gen` as include/ptxlib/typed/family/stack.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/stack.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_STACK_CUH
#define PTXLIB_TYPED_FAMILY_STACK_CUH

#include <ptxlib/stack.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct saved; struct size; }
using shape_5a9c891d = shape<gives<>, reg<operand::saved, false, element::unsigned_integer, 8, 0>>;
using shape_d43d1aee = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::size, false, element::unsigned_integer, 8, 0>>;
}

namespace typed {

using ::ptxlib::stacksave_u64;

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 saved) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), saved); \
  }
PTXLIB_TYPED(stackrestore_u64, shape_5a9c891d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), size); \
  }
PTXLIB_TYPED(alloca_u64, shape_d43d1aee)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int alignment, class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 size) { \
    return detail::call<::ptxlib::FORM<alignment, Late>>(detail::SHAPE(), size); \
  }
PTXLIB_TYPED(alloca_u64_align, shape_d43d1aee)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
