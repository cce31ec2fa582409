// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_load.cuh. Do not edit.
// cp_async_bulk_tensor_load<dim, space, multicast, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// space: shared_cta shared_cluster
// multicast: none multicast_cluster
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_load_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_load_CUH

#include <ptxlib/detail/cases/cp_async_bulk_tensor_load.cuh>
#include <ptxlib/cp_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct multicast_cluster;
struct none;
struct shared_cluster;
struct shared_cta;
}

namespace detail {

template <int dim, class space, class multicast, class hint>
struct select_cp_async_bulk_tensor_load {
  static_assert(!same<select_cp_async_bulk_tensor_load, select_cp_async_bulk_tensor_load>,
                "ptxlib::cp_async_bulk_tensor_load has no form for this combination of <dim, space, multicast, hint>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_cp_async_bulk_tensor_load<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_cp_async_bulk_tensor_load
#undef PTXLIB_CASE

}  // namespace detail

template <int dim, class space, class multicast, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_load(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_load<dim, space, multicast, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_load<dim, space, multicast, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
