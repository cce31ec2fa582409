// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_store_im2col.cuh. Do not edit.
// cp_async_bulk_tensor_store_im2col<dim, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 3 4 5
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_store_im2col_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_store_im2col_CUH

#include <ptxlib/detail/cases/cp_async_bulk_tensor_store_im2col.cuh>
#include <ptxlib/cp_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct none;
}

namespace detail {

template <int dim, class hint>
struct select_cp_async_bulk_tensor_store_im2col {
  static_assert(!same<select_cp_async_bulk_tensor_store_im2col, select_cp_async_bulk_tensor_store_im2col>,
                "ptxlib::cp_async_bulk_tensor_store_im2col has no form for this combination of <dim, hint>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_cp_async_bulk_tensor_store_im2col<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_cp_async_bulk_tensor_store_im2col
#undef PTXLIB_CASE

}  // namespace detail

template <int dim, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_store_im2col(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_store_im2col<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_store_im2col<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
