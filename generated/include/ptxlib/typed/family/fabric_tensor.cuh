// Written by `catalog gen` as include/ptxlib/typed/family/fabric_tensor.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fabric_tensor.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FABRIC_TENSOR_CUH
#define PTXLIB_TYPED_FAMILY_FABRIC_TENSOR_CUH

#include <ptxlib/fabric_tensor.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct coords; struct counter; struct dst; struct endpoint; struct offset; struct policy; struct size; struct sizes; struct src; struct strides; struct strides_high; struct tensor_map; }
using shape_5b9ff8eb = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_309b4cce = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_518abcea = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_f45b8f94 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_fc0cf717 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_7d4e914c = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2b849ce0 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_53a55fde = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ee5e9aec = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_40a3bd93 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_df311a53 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>>;
using shape_3e628c0c = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d22ce521 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>>;
using shape_57795060 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_68ae6118 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>>;
using shape_b9f782e1 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_743bdd7e = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>>;
using shape_3cea260d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_152a7d89 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>>;
using shape_11a7f3c4 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d6fbae55 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_6daaee53 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_c16b0d13 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_b58e1b4e = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_67baffb1 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_f7b53511 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_5bce7e83 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_63385e7b = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ce304b7c = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_6dea674d = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_445868de = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_44e2dc35 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_05590255 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_3bf7870f = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_8886c569 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_a8eec8ad = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7802bd37 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_9d21143b = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_90e33c5e = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_46275f23 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_31894403 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_ce53c7d6 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_c49ff99f = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_b7dddf9e = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_c4c7b40c = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_99f9198b = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_68bd2b69 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_7eeffdda = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_8d717b06 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_9efdd101 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_dbcd7203 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_4ab05370 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 1>, reg<operand::coords, false, element::signed_integer, 4, 1>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e7b1c954 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_a8e851a1 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 2>, reg<operand::strides, false, element::unsigned_integer, 4, 1>, checked, reg<operand::coords, false, element::signed_integer, 4, 2>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ad2930eb = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_96b366ac = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 3>, reg<operand::strides, false, element::unsigned_integer, 4, 2>, checked, reg<operand::coords, false, element::signed_integer, 4, 3>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_92ce0bf1 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_33f896a0 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 4>, reg<operand::strides, false, element::unsigned_integer, 4, 3>, checked, reg<operand::coords, false, element::signed_integer, 4, 4>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_f9adf298 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_e6b4b954 = shape<gives<>, at<operand::tensor_map, 0, false>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, reg<operand::sizes, false, element::unsigned_integer, 2, 5>, reg<operand::strides, false, element::unsigned_integer, 4, 4>, checked, reg<operand::coords, false, element::signed_integer, 4, 5>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_5b9ff8eb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_309b4cce)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_518abcea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_f45b8f94)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_fc0cf717)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_7d4e914c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_2b849ce0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_53a55fde)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T5> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_ee5e9aec)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T5, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& coords, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_40a3bd93)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T6> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& coords, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, shape_df311a53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T6, class T7> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& coords, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, shape_3e628c0c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_d22ce521)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T8, class T9> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier, T9 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_57795060)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_68ae6118)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T8, class T9> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier, T9 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_b9f782e1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_743bdd7e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T8, class T9> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier, T9 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_3cea260d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T8> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_152a7d89)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T8, class T9> \
  PTXLIB_FN void FORM(T0 dst, T1 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T3 offset, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 barrier, T9 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, tensor_map, endpoint, offset, sizes, strides, strides_high, coords, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_11a7f3c4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, shape_d6fbae55)
PTXLIB_TYPED(fabric_try_red_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_d6fbae55)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T4, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_6daaee53)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_6daaee53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, shape_c16b0d13)
PTXLIB_TYPED(fabric_try_red_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_c16b0d13)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T4, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_b58e1b4e)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_b58e1b4e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_67baffb1)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, shape_67baffb1)
PTXLIB_TYPED(fabric_try_red_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_67baffb1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T4, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_f7b53511)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_f7b53511)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, shape_5bce7e83)
PTXLIB_TYPED(fabric_try_red_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_5bce7e83)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T4, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_63385e7b)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_63385e7b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4, class T6> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, shape_ce304b7c)
PTXLIB_TYPED(fabric_try_red_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, shape_ce304b7c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T4, class T6, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& coords, T4 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T6 barrier, T7 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_6dea674d)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_6dea674d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, shape_445868de)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, shape_445868de)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, shape_44e2dc35)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, shape_44e2dc35)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T7, class T9> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_05590255)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_05590255)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T7, class T9, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier, T10 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_3bf7870f)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_3bf7870f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T7, class T9> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_8886c569)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_8886c569)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T7, class T9, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier, T10 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_a8eec8ad)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_a8eec8ad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T7, class T9> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_7802bd37)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_7802bd37)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T7, class T9, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier, T10 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_9d21143b)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_9d21143b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T7, class T9> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_90e33c5e)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_90e33c5e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T4 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T7, class T9, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, const T3& sizes, const T4& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T6& coords, T7 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T9 barrier, T10 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_46275f23)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_46275f23)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_31894403)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_31894403)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_ce53c7d6)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_ce53c7d6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_c49ff99f)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_c49ff99f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_b7dddf9e)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_b7dddf9e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_c4c7b40c)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_c4c7b40c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_99f9198b)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_99f9198b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_68bd2b69)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_68bd2b69)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_7eeffdda)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_7eeffdda)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T5, class T7> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_8d717b06)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, shape_8d717b06)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T5, class T7, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& coords, T5 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T7 barrier, T8 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_9efdd101)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, shape_9efdd101)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T6, class T8> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& coords, T6 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T8 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, shape_dbcd7203)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, shape_dbcd7203)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 1>, class T5 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 1>, class T6, class T8, class T9> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& coords, T6 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T8 barrier, T9 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, shape_4ab05370)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, shape_4ab05370)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T8, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_e7b1c954)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_e7b1c954)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 1>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 2>, class T8, class T10, class T11> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier, T11 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_a8e851a1)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_a8e851a1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T8, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_ad2930eb)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_ad2930eb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 3>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 2>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 3>, class T8, class T10, class T11> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier, T11 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_96b366ac)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_96b366ac)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T8, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_92ce0bf1)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_92ce0bf1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 3>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 4>, class T8, class T10, class T11> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier, T11 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_33f896a0)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_33f896a0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T8, class T10> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_f9adf298)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_f9adf298)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::sizes, detail::element::unsigned_integer, 2, 5>, class T5 = detail::braces<detail::form::FORM, detail::operand::strides, detail::element::unsigned_integer, 4, 4>, class T7 = detail::braces<detail::form::FORM, detail::operand::coords, detail::element::signed_integer, 4, 5>, class T8, class T10, class T11> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, T3 counter, const T4& sizes, const T5& strides, detail::integer<detail::form::FORM, detail::operand::strides_high, 2, detail::element::bits> strides_high, const T7& coords, T8 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T10 barrier, T11 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_e6b4b954)
PTXLIB_TYPED(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, shape_e6b4b954)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
