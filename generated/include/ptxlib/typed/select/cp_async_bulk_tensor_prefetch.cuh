// Written by `catalog gen` as include/ptxlib/typed/select/cp_async_bulk_tensor_prefetch.cuh. Do not edit.
// typed::cp_async_bulk_tensor_prefetch<dim, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// hint: none L2_cache_hint
#ifndef PTXLIB_TYPED_SELECT_cp_async_bulk_tensor_prefetch_CUH
#define PTXLIB_TYPED_SELECT_cp_async_bulk_tensor_prefetch_CUH

#include <ptxlib/detail/cases/cp_async_bulk_tensor_prefetch.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct none;
}

namespace detail {

template <int dim, class hint>
struct typed_select_cp_async_bulk_tensor_prefetch {
  static_assert(!same<typed_select_cp_async_bulk_tensor_prefetch, typed_select_cp_async_bulk_tensor_prefetch>,
                "ptxlib::typed::cp_async_bulk_tensor_prefetch has no form for this combination of <dim, hint>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_cp_async_bulk_tensor_prefetch<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_cp_async_bulk_tensor_prefetch
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int dim, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_prefetch(Operands&&... operands)
    -> decltype(detail::typed_select_cp_async_bulk_tensor_prefetch<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_cp_async_bulk_tensor_prefetch<dim, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
