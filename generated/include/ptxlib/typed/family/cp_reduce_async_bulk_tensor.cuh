// Written by `catalog gen` as include/ptxlib/typed/family/cp_reduce_async_bulk_tensor.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_reduce_async_bulk_tensor.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_CUH
#define PTXLIB_TYPED_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_CUH

#include <ptxlib/cp_reduce_async_bulk_tensor.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct coords; struct policy; struct src; struct tensor_map; }
using shape_564709bf = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>>;
using shape_6e9da437 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_936fbd9b = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>>;
using shape_c547eccc = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b140efd6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>>;
using shape_3a803cb6 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_675d7464 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>>;
using shape_e6685922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_85d3c88c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>>;
using shape_e98dde46 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group, shape_564709bf)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group, shape_564709bf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint, shape_6e9da437)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint, shape_6e9da437)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group, shape_936fbd9b)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group, shape_936fbd9b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint, shape_c547eccc)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint, shape_c547eccc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group, shape_b140efd6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group, shape_b140efd6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, shape_3a803cb6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group, shape_675d7464)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group, shape_675d7464)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, shape_e6685922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group, shape_85d3c88c)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group, shape_85d3c88c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, T2 src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, src, policy); \
  }
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
PTXLIB_TYPED(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, shape_e98dde46)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
