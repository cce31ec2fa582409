// Written by `catalog gen` as include/ptxlib/typed/select/cp_async_bulk_tensor_reduce.cuh. Do not edit.
// typed::cp_async_bulk_tensor_reduce<dim, op, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// op: add min max inc dec and_ or_ xor_
// hint: none L2_cache_hint
#ifndef PTXLIB_TYPED_SELECT_cp_async_bulk_tensor_reduce_CUH
#define PTXLIB_TYPED_SELECT_cp_async_bulk_tensor_reduce_CUH

#include <ptxlib/detail/cases/cp_async_bulk_tensor_reduce.cuh>
#include <ptxlib/typed/family/cp_reduce_async_bulk_tensor.cuh>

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
struct typed_select_cp_async_bulk_tensor_reduce {
  static_assert(!same<typed_select_cp_async_bulk_tensor_reduce, typed_select_cp_async_bulk_tensor_reduce>,
                "ptxlib::typed::cp_async_bulk_tensor_reduce has no form for this combination of <dim, op, hint>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_cp_async_bulk_tensor_reduce<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_cp_async_bulk_tensor_reduce
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int dim, class op, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_reduce(Operands&&... operands)
    -> decltype(detail::typed_select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
