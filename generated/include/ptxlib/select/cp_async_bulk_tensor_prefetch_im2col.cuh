// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_prefetch_im2col.cuh. Do not edit.
// cp_async_bulk_tensor_prefetch_im2col<dim, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 3 4 5
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_prefetch_im2col_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_prefetch_im2col_CUH

#include <ptxlib/cp_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct none;
}

namespace detail {

template <int dim, class hint>
struct select_cp_async_bulk_tensor_prefetch_im2col {
  static_assert(!same<select_cp_async_bulk_tensor_prefetch_im2col, select_cp_async_bulk_tensor_prefetch_im2col>,
                "ptxlib::cp_async_bulk_tensor_prefetch_im2col has no form for this combination of <dim, hint>");
};

template <> struct select_cp_async_bulk_tensor_prefetch_im2col<3, tag::none> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col) };
template <> struct select_cp_async_bulk_tensor_prefetch_im2col<3, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_prefetch_im2col<4, tag::none> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col) };
template <> struct select_cp_async_bulk_tensor_prefetch_im2col<4, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_prefetch_im2col<5, tag::none> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col) };
template <> struct select_cp_async_bulk_tensor_prefetch_im2col<5, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint) };

}  // namespace detail

template <int dim, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_prefetch_im2col(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_prefetch_im2col<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_prefetch_im2col<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
