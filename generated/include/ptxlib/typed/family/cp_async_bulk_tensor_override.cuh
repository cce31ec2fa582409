// Written by `catalog gen` as include/ptxlib/typed/family/cp_async_bulk_tensor_override.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async_bulk_tensor_override.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_OVERRIDE_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_BULK_TENSOR_OVERRIDE_CUH

#include <ptxlib/cp_async_bulk_tensor_override.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct base; struct coords; struct cta_mask; struct dst; struct policy; struct sizes; struct src; struct strides; struct strides_high; struct tensor_map; }
using shape_0da286f7 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_b9fefb14 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9ebb17ac = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_48068e9f = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ed0fc5c3 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_1e3acf64 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3711fc05 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_ac32e70f = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_1f3531a2 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_9748ccb0 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b30a23e0 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_022c5ae3 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d19f2d34 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_78170379 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_dc6c9857 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_f72a7702 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_94c93883 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_de1f2ec2 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a4f55edc = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_c61ff3fa = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_6cf225eb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_c5f9f4fa = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a5e19bd3 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>>;
using shape_79f3c261 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_4aa3e6ac = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_db74423a = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3fd8196d = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>>;
using shape_367c8c6b = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_0bc4331e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_e85a2b70 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_cb6d944b = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>>;
using shape_6888aa00 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_f76cf06e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_357c3d98 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_6ccf0812 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>>;
using shape_b1c66a2a = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_8af10757 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_ae15fae2 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ba89a4eb = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>>;
using shape_82975491 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_825a9cdb = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_940980f5 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_47b51c0c = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_5038f415 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d9d613bf = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_5a586df3 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_acc93d0e = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_de222f8d = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9e85b673 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>>;
using shape_ea2f1690 = shape<gives<>, at<operand::dst, cluster_space, true>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, cluster_space, true>, reg<operand::cta_mask, false, element::bits, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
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
using shape_f9f0b0ea = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>>;
using shape_ae243587 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a00e53a4 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>>;
using shape_25835a16 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ec6753f6 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>>;
using shape_643e6a3e = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_154e6b11 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>>;
using shape_4aaaa083 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_c9623dcb = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>>;
using shape_e0d1bba8 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2a0caea3 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>>;
using shape_68d22a9e = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_4a8b69fe = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>>;
using shape_50d98868 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b45ab8fd = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>>;
using shape_bfcee489 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_aeebd7af = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>>;
using shape_aea6f769 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3df088f7 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>>;
using shape_56826f23 = shape<gives<>, at<operand::tensor_map, 0, false>, at<operand::base, 0, false>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, shape_0da286f7)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, shape_9ebb17ac)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, shape_9ebb17ac)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_b9fefb14)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_48068e9f)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, shape_48068e9f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, shape_ed0fc5c3)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, shape_3711fc05)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, shape_3711fc05)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_1e3acf64)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_ac32e70f)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, shape_ac32e70f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, shape_1f3531a2)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, shape_b30a23e0)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, shape_b30a23e0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_9748ccb0)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_022c5ae3)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, shape_022c5ae3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, shape_d19f2d34)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, shape_dc6c9857)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, shape_dc6c9857)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_78170379)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_f72a7702)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, shape_f72a7702)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, shape_a4f55edc)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, shape_94c93883)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, shape_a4f55edc)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, shape_a4f55edc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_de1f2ec2)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_c61ff3fa)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_de1f2ec2)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, shape_c61ff3fa)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, shape_c61ff3fa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, shape_6cf225eb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, shape_a5e19bd3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, shape_c5f9f4fa)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, shape_79f3c261)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_4aa3e6ac)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_3fd8196d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T7, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_db74423a)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_367c8c6b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_0bc4331e)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_cb6d944b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T7, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_e85a2b70)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_6888aa00)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_f76cf06e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_6ccf0812)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T7, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_357c3d98)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_b1c66a2a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_8af10757)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, shape_ba89a4eb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T7, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_ae15fae2)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, shape_82975491)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, shape_825a9cdb)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, shape_825a9cdb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, shape_940980f5)
PTXLIB_TYPED(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, shape_940980f5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, shape_47b51c0c)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, shape_47b51c0c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, shape_5038f415)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, shape_5038f415)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, shape_d9d613bf)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, shape_d9d613bf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, shape_5a586df3)
PTXLIB_TYPED(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, shape_5a586df3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, shape_acc93d0e)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, shape_acc93d0e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, shape_de222f8d)
PTXLIB_TYPED(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, shape_de222f8d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, shape_9e85b673)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, shape_9e85b673)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, T2 base, const T3& coords, T4 barrier, T5 cta_mask, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, base, coords, barrier, cta_mask, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, shape_ea2f1690)
PTXLIB_TYPED(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, shape_ea2f1690)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address, shape_6ce9dfd6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, shape_32108a75)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address, shape_8bfffa72)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, shape_df970456)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address, shape_dbf9363e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, shape_561b9b3c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address, shape_34ad5b1d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, shape_5cb81fa6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address, shape_109ff295)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_override_global_address, shape_109ff295)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 src, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, shape_df99e4eb)
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint_override_global_address, shape_df99e4eb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords, T4 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address_override_global_dim, shape_35b87add)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T5> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords, T4 src, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim, shape_3a6a13f4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, shape_49d41525)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_d7c917aa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, shape_2499e8bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_fed3d4bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, shape_d843fd82)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_50829cca)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, shape_3e365a84)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 src, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, src, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, shape_0d096b67)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address, shape_f9f0b0ea)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address, shape_f9f0b0ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address, shape_ae243587)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address, shape_a00e53a4)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address, shape_a00e53a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address, shape_25835a16)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address, shape_ec6753f6)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address, shape_ec6753f6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address, shape_643e6a3e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address, shape_154e6b11)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address, shape_154e6b11)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address, shape_4aaaa083)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address, shape_c9623dcb)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address, shape_c9623dcb)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_override_global_address, shape_c9623dcb)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_evict_last_override_global_address, shape_c9623dcb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T3> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& coords, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address, shape_e0d1bba8)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint_override_global_address, shape_e0d1bba8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address_override_global_dim, shape_2a0caea3)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address_override_global_dim, shape_2a0caea3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& coords, T4 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address_override_global_dim, shape_68d22a9e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address_override_global_dim_stride, shape_4a8b69fe)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, shape_4a8b69fe)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, shape_50d98868)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address_override_global_dim_stride, shape_b45ab8fd)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, shape_b45ab8fd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, shape_bfcee489)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address_override_global_dim_stride, shape_aeebd7af)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, shape_aeebd7af)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, shape_aea6f769)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address_override_global_dim_stride, shape_3df088f7)
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, shape_3df088f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T3 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 base, const T2& sizes, const T3& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T5& coords, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, base, sizes, strides, strides_high, coords, policy); \
  }
PTXLIB_TYPED(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, shape_56826f23)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
