// Written by `catalog gen` as include/ptxlib/typed/family/tensormap_ext.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tensormap_ext.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TENSORMAP_EXT_CUH
#define PTXLIB_TYPED_FAMILY_TENSORMAP_EXT_CUH

#include <ptxlib/tensormap_ext.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct address; struct tensor_map; }
using shape_c61b2394 = shape<gives<>, at<operand::tensor_map, 0, true>, at<operand::address, 0, false>>;
using shape_c586d19e = shape<gives<>, at<operand::tensor_map, shared_space, true>, at<operand::address, 0, false>>;
using shape_9d125925 = shape<gives<>, at<operand::tensor_map, 0, true>>;
using shape_d70c77c5 = shape<gives<>, at<operand::tensor_map, shared_space, true>>;
using shape_d667b3ad = shape<gives<number<element::predicate, 1, 0>>, at<operand::tensor_map, 0, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 address) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, address); \
  }
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_small_global_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_small_shared_cta_b1024_b64, shape_c586d19e)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_small_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_large_global_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_large_shared_cta_b1024_b64, shape_c586d19e)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_large_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_same_global_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_same_shared_cta_b1024_b64, shape_c586d19e)
PTXLIB_TYPED(tensormap_replace_tile_global_address_alloc_same_b1024_b64, shape_c61b2394)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_alloc_small_global_b1024, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_alloc_small_shared_cta_b1024, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_alloc_small_b1024, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_alloc_large_global_b1024, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_alloc_large_shared_cta_b1024, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_alloc_large_b1024, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_global_b1024_b32_96B, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32_96B, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_b1024_b32_96B, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int element, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<element, Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_elemtype_global_b1024_b32_sub_byte, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_elemtype_shared_cta_b1024_b32_sub_byte, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_elemtype_b1024_b32_sub_byte, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int unit, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<unit, Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_swizzle_atomicity_global_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_atomicity_shared_cta_b1024_b32, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_atomicity_b1024_b32, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_query_alloc_class_large_global_b1024, shape_d667b3ad)
PTXLIB_TYPED(tensormap_query_alloc_class_large_b1024, shape_d667b3ad)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
