// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_reduce.cuh. Do not edit.
// cp_async_bulk_tensor_reduce<dim, op, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// op: add min max inc dec and_ or_ xor_
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_reduce_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_reduce_CUH

#include <ptxlib/detail/cases/cp_async_bulk_tensor_reduce.cuh>
#include <ptxlib/cp_reduce_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct add;
struct and_;
struct dec;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct xor_;
}

namespace detail {

template <int dim, class op, class hint>
struct select_cp_async_bulk_tensor_reduce {
  static_assert(!same<select_cp_async_bulk_tensor_reduce, select_cp_async_bulk_tensor_reduce>,
                "ptxlib::cp_async_bulk_tensor_reduce has no form for this combination of <dim, op, hint>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_cp_async_bulk_tensor_reduce<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_cp_async_bulk_tensor_reduce
#undef PTXLIB_CASE

}  // namespace detail

template <int dim, class op, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_reduce(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
