// Written by `catalog gen` as include/ptxlib/typed/family/createpolicy.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/createpolicy.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CREATEPOLICY_CUH
#define PTXLIB_TYPED_FAMILY_CREATEPOLICY_CUH

#include <ptxlib/createpolicy.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct fraction; struct primary_size; struct property; struct total_size; }
using shape_d3ac5d46 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::fraction, false, element::f32, 4, 0>>;
using shape_810e6cf8 = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::addr, 0, false>, checked, checked>;
using shape_83a8c76c = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::property, false, element::bits, 8, 0>>;
}

namespace typed {

using ::ptxlib::createpolicy_fractional_L2_evict_last_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_last_L2_evict_first_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_normal_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_normal_L2_evict_first_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_first_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_first_L2_evict_first_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_unchanged_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64;
using ::ptxlib::createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64;

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 fraction) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), fraction); \
  }
PTXLIB_TYPED(createpolicy_fractional_L2_evict_last_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_last_L2_evict_first_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_normal_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_normal_L2_evict_first_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_first_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_first_L2_evict_first_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_unchanged_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64_fraction, shape_d3ac5d46)
PTXLIB_TYPED(createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64_fraction, shape_d3ac5d46)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::primary_size, 4> primary_size, detail::integer<detail::form::FORM, detail::operand::total_size, 4> total_size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, primary_size, total_size); \
  }
PTXLIB_TYPED(createpolicy_range_global_L2_evict_last_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_last_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_last_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_normal_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_normal_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_normal_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_first_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_first_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_unchanged_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_global_L2_evict_unchanged_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_last_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_last_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_last_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_normal_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_normal_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_normal_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_first_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_first_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_unchanged_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_unchanged_L2_evict_first_b64, shape_810e6cf8)
PTXLIB_TYPED(createpolicy_range_L2_evict_unchanged_L2_evict_unchanged_b64, shape_810e6cf8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 property) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), property); \
  }
PTXLIB_TYPED(createpolicy_cvt_L2_b64, shape_83a8c76c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
