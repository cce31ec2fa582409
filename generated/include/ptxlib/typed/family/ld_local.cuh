// Written by `catalog gen` as include/ptxlib/typed/family/ld_local.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_local.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_LOCAL_CUH
#define PTXLIB_TYPED_FAMILY_LD_LOCAL_CUH

#include <ptxlib/ld_local.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; }
using shape_3b0f36d6 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>>;
using shape_f4b63ad8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>>;
using shape_2a314a30 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>>;
using shape_ee33b8e1 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>>;
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_ad553b3a = shape<gives<number<element::signed_integer, 4, 0>>, at<operand::addr, 0, false>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_local_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_local_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_local_b32, shape_2a314a30)
PTXLIB_TYPED(ld_local_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_local_b128, shape_5d186375)
PTXLIB_TYPED(ld_local_s8, shape_ad553b3a)
PTXLIB_TYPED(ld_local_s16, shape_ad553b3a)
PTXLIB_TYPED(ld_local_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_local_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_local_v2_b64, shape_5fd8693c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
