// Written by `catalog gen` as include/ptxlib/select/red_global_vector.cuh. Do not edit.
// red_global_vector<order, scope, op, n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed release
// scope: none gpu sys
// op: add min max
// n: 4 2 8
// type: f32 f16x2 bf16x2 f16 bf16
#ifndef PTXLIB_SELECT_red_global_vector_CUH
#define PTXLIB_SELECT_red_global_vector_CUH

#include <ptxlib/detail/cases/red_global_vector.cuh>
#include <ptxlib/red_vector.cuh>

struct __nv_bfloat16;
struct __nv_bfloat162;
struct __half;
struct __half2;

namespace ptxlib {

namespace tag {
struct add;
using bf16 = ::__nv_bfloat16;
using bf16x2 = ::__nv_bfloat162;
using f16 = ::__half;
using f16x2 = ::__half2;
using f32 = float;
struct gpu;
struct max;
struct min;
struct none;
struct relaxed;
struct release;
struct sys;
}
using tag::bf16;
using tag::bf16x2;
using tag::f16;
using tag::f16x2;
using tag::f32;

namespace detail {

template <class order, class scope, class op, int n, class type>
struct select_red_global_vector {
  static_assert(!same<select_red_global_vector, select_red_global_vector>,
                "ptxlib::red_global_vector has no form for this combination of <order, scope, op, n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_red_global_vector<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_red_global_vector
#undef PTXLIB_CASE

}  // namespace detail

template <class order, class scope, class op, int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto red_global_vector(Operands&&... operands)
    -> decltype(detail::select_red_global_vector<order, scope, op, n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_red_global_vector<order, scope, op, n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
