// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_report_override.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_report_override.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_OVERRIDE_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_OVERRIDE_CUH

#include <ptxlib/cp_async_bulk_tensor_report_override.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct base; struct coords; struct dst; struct sizes; struct strides; struct strides_high; struct tensor_map; }
using shape_0da286f7 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_ed0fc5c3 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_1f3531a2 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_d19f2d34 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_94c93883 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_6cf225eb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_4aa3e6ac = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_0bc4331e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_f76cf06e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_8af10757 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_bc5c2031 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_89bb0eea = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_67bf2d95 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_a87564de = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_bfadc081 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_47c5929c = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_aa0fbb19 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_c7ab7a44 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_e0df4c0b = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_61c1671d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_bc5c2031)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_bc5c2031)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_bc5c2031)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_bc5c2031)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_bc5c2031)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_bc5c2031)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_89bb0eea)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_89bb0eea)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_89bb0eea)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_89bb0eea)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_89bb0eea)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_89bb0eea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_67bf2d95)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_67bf2d95)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_67bf2d95)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_67bf2d95)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_67bf2d95)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_67bf2d95)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_a87564de)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_a87564de)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_a87564de)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_a87564de)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_a87564de)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_a87564de)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address, shape_bfadc081)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address, shape_bfadc081)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address_override_global_dim, shape_47c5929c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address_override_global_dim_stride, shape_aa0fbb19)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address_override_global_dim_stride, shape_c7ab7a44)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address_override_global_dim_stride, shape_e0df4c0b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2_override_global_address_override_global_dim_stride, shape_61c1671d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
