// Written by `catalog gen` as include/ptxlib/typed/family/cp_reduce_async_bulk_tensor_override.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_reduce_async_bulk_tensor_override.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_OVERRIDE_CUH
#define PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_OVERRIDE_CUH

#include <ptxlib/cp_reduce_async_bulk_tensor_override.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct base; struct coords; struct policy; struct sizes; struct src; struct strides; struct strides_high; struct tensor_map; }
using shape_6ce9dfd6 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>>;
using shape_32108a75 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_8bfffa72 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>>;
using shape_df970456 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_dbf9363e = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>>;
using shape_561b9b3c = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_34ad5b1d = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>>;
using shape_5cb81fa6 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_109ff295 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_df99e4eb = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_35b87add = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>>;
using shape_3a6a13f4 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_49d41525 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>>;
using shape_d7c917aa = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2499e8bd = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>>;
using shape_fed3d4bd = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d843fd82 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>>;
using shape_50829cca = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3e365a84 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_0d096b67 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, true>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address, shape_6ce9dfd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address, shape_6ce9dfd6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, shape_32108a75)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address, shape_8bfffa72)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address, shape_8bfffa72)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, shape_df970456)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address, shape_dbf9363e)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address, shape_dbf9363e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, shape_561b9b3c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address, shape_34ad5b1d)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address, shape_34ad5b1d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, shape_5cb81fa6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address, shape_109ff295)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, shape_df99e4eb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords, T4 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim, shape_35b87add)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim, shape_35b87add)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords, T4 src, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim, shape_3a6a13f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_d7c917aa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_fed3d4bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_50829cca)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_0d096b67)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
