// Written by `catalog gen` as include/ptxlib/typed/family/tensormap.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tensormap.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TENSORMAP_CUH
#define PTXLIB_TYPED_FAMILY_TENSORMAP_CUH

#include <ptxlib/tensormap.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct address; struct bytes; struct dst; struct elements; struct last_dim; struct src; struct tensor_map; }
using shape_c61b2394 = shape<gives<>, at<operand::tensor_map, 0, true>, at<operand::address, 0, false>>;
using shape_c586d19e = shape<gives<>, at<operand::tensor_map, shared_space, true>, at<operand::address, 0, false>>;
using shape_7f010b97 = shape<gives<>, at<operand::tensor_map, 0, true>, checked>;
using shape_5460b4bd = shape<gives<>, at<operand::tensor_map, shared_space, true>, checked>;
using shape_3026a759 = shape<gives<>, at<operand::tensor_map, 0, true>, reg<operand::bytes, false, element::unsigned_integer, 8, 0>>;
using shape_0737777e = shape<gives<>, at<operand::tensor_map, shared_space, true>, reg<operand::bytes, false, element::unsigned_integer, 8, 0>>;
using shape_9d125925 = shape<gives<>, at<operand::tensor_map, 0, true>>;
using shape_d70c77c5 = shape<gives<>, at<operand::tensor_map, shared_space, true>>;
using shape_d293ec0d = shape<gives<>, at<operand::dst, 0, true>, at<operand::src, shared_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 address) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, address); \
  }
PTXLIB_TYPED(tensormap_replace_tile_global_address_global_b1024_b64, shape_c61b2394)
PTXLIB_TYPED(tensormap_replace_tile_global_address_shared_cta_b1024_b64, shape_c586d19e)
PTXLIB_TYPED(tensormap_replace_tile_global_address_b1024_b64, shape_c61b2394)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::last_dim, 4> last_dim) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), tensor_map, last_dim); \
  }
PTXLIB_TYPED(tensormap_replace_tile_rank_global_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_rank_shared_cta_b1024_b32, shape_5460b4bd)
PTXLIB_TYPED(tensormap_replace_tile_rank_b1024_b32, shape_7f010b97)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int dim, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map, detail::integer<detail::form::FORM, detail::operand::elements, 4> elements) { \
    return detail::call<::ptxlib::FORM<dim, Late>>(detail::SHAPE(), tensor_map, elements); \
  }
PTXLIB_TYPED(tensormap_replace_tile_box_dim_global_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_box_dim_shared_cta_b1024_b32, shape_5460b4bd)
PTXLIB_TYPED(tensormap_replace_tile_box_dim_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_global_dim_global_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_global_dim_shared_cta_b1024_b32, shape_5460b4bd)
PTXLIB_TYPED(tensormap_replace_tile_global_dim_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_element_stride_global_b1024_b32, shape_7f010b97)
PTXLIB_TYPED(tensormap_replace_tile_element_stride_shared_cta_b1024_b32, shape_5460b4bd)
PTXLIB_TYPED(tensormap_replace_tile_element_stride_b1024_b32, shape_7f010b97)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int index, class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 tensor_map, T1 bytes) { \
    return detail::call<::ptxlib::FORM<index, Late>>(detail::SHAPE(), tensor_map, bytes); \
  }
PTXLIB_TYPED(tensormap_replace_tile_global_stride_global_b1024_b64, shape_3026a759)
PTXLIB_TYPED(tensormap_replace_tile_global_stride_shared_cta_b1024_b64, shape_0737777e)
PTXLIB_TYPED(tensormap_replace_tile_global_stride_b1024_b64, shape_3026a759)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int element, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<element, Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_elemtype_global_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_elemtype_shared_cta_b1024_b32, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_elemtype_b1024_b32, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int layout, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<layout, Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_interleave_layout_global_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_interleave_layout_shared_cta_b1024_b32, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_interleave_layout_b1024_b32, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int mode, class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 tensor_map) { \
    return detail::call<::ptxlib::FORM<mode, Late>>(detail::SHAPE(), tensor_map); \
  }
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_global_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_swizzle_mode_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_fill_mode_global_b1024_b32, shape_9d125925)
PTXLIB_TYPED(tensormap_replace_tile_fill_mode_shared_cta_b1024_b32, shape_d70c77c5)
PTXLIB_TYPED(tensormap_replace_tile_fill_mode_b1024_b32, shape_9d125925)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src); \
  }
PTXLIB_TYPED(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cta_sync_aligned, shape_d293ec0d)
PTXLIB_TYPED(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cluster_sync_aligned, shape_d293ec0d)
PTXLIB_TYPED(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_gpu_sync_aligned, shape_d293ec0d)
PTXLIB_TYPED(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_sys_sync_aligned, shape_d293ec0d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
