// Written by `catalog gen` as include/ptxlib/typed/family/applypriority.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/applypriority.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_APPLYPRIORITY_CUH
#define PTXLIB_TYPED_FAMILY_APPLYPRIORITY_CUH

#include <ptxlib/applypriority.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct coords; struct halo_and_offset; struct offsets; struct size; struct tensor_map; }
using shape_d068c839 = shape<gives<>, at<operand::addr, 0, false>>;
using shape_424bb3f4 = shape<gives<>, at<operand::addr, 0, false>, checked>;
using shape_684547a8 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>>;
using shape_6a35a9ea = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>>;
using shape_89f28922 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>>;
using shape_4839b5a4 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>>;
using shape_a7782b9c = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>>;
using shape_b9572ab7 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::offsets, false, element::unsigned_integer, 2, 1>>;
using shape_dbde6711 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_65c8e57d = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::offsets, false, element::unsigned_integer, 2, 2>>;
using shape_7f7816f3 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
using shape_97c789e2 = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::offsets, false, element::unsigned_integer, 2, 3>>;
using shape_f28c8d9d = shape<gives<>, at<operand::tensor_map, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::halo_and_offset, false, element::unsigned_integer, 2, 2>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(applypriority_global_L2_evict_normal, shape_d068c839)
PTXLIB_TYPED(applypriority_L2_evict_normal, shape_d068c839)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::size, 4> size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, size); \
  }
PTXLIB_TYPED(applypriority_async_bulk_global_bulk_group_L2_evict_normal, shape_424bb3f4)
PTXLIB_TYPED(applypriority_async_bulk_bulk_group_L2_evict_normal, shape_424bb3f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_1d_global_bulk_group_L2_evict_normal, shape_684547a8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_2d_global_bulk_group_L2_evict_normal, shape_6a35a9ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_3d_global_bulk_group_L2_evict_normal, shape_89f28922)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_4d_global_bulk_group_L2_evict_normal, shape_4839b5a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_5d_global_bulk_group_L2_evict_normal, shape_a7782b9c)
PTXLIB_TYPED(applypriority_async_bulk_tensor_2d_global_bulk_group_tile_gather4_L2_evict_normal, shape_a7782b9c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_L2_evict_normal, shape_b9572ab7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_L2_evict_normal, shape_dbde6711)
PTXLIB_TYPED(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_128_L2_evict_normal, shape_dbde6711)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_L2_evict_normal, shape_65c8e57d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_L2_evict_normal, shape_7f7816f3)
PTXLIB_TYPED(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_128_L2_evict_normal, shape_7f7816f3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::offsets, detail::element::unsigned_integer, 2, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& offsets) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, offsets); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_L2_evict_normal, shape_97c789e2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T2 = detail::braces<detail::form::FORM, detail::operand::halo_and_offset, detail::element::unsigned_integer, 2, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, const T1& coords, const T2& halo_and_offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, coords, halo_and_offset); \
  }
PTXLIB_TYPED(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_L2_evict_normal, shape_f28c8d9d)
PTXLIB_TYPED(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_128_L2_evict_normal, shape_f28c8d9d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
