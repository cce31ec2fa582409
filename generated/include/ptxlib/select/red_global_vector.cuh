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

#include <ptxlib/red_vector.cuh>

namespace ptxlib {

namespace tag {
struct add;
struct bf16;
struct bf16x2;
struct f16;
struct f16x2;
struct f32;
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

template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 4, tag::f32> { PTXLIB_SELECTS(red_global_add_v4_f32) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 2, tag::f32> { PTXLIB_SELECTS(red_global_add_v2_f32) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 2, tag::f32> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_v2_f32) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 4, tag::f32> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_v4_f32) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 2, tag::f32> { PTXLIB_SELECTS(red_relaxed_sys_global_add_v2_f32) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 4, tag::f32> { PTXLIB_SELECTS(red_relaxed_sys_global_add_v4_f32) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 2, tag::f32> { PTXLIB_SELECTS(red_release_gpu_global_add_v2_f32) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 4, tag::f32> { PTXLIB_SELECTS(red_release_gpu_global_add_v4_f32) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 2, tag::f32> { PTXLIB_SELECTS(red_release_sys_global_add_v2_f32) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 4, tag::f32> { PTXLIB_SELECTS(red_release_sys_global_add_v4_f32) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 4, tag::f16x2> { PTXLIB_SELECTS(red_global_add_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 4, tag::bf16x2> { PTXLIB_SELECTS(red_global_add_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 2, tag::f16> { PTXLIB_SELECTS(red_global_add_noftz_v2_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 2, tag::bf16> { PTXLIB_SELECTS(red_global_add_noftz_v2_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 4, tag::f16> { PTXLIB_SELECTS(red_global_add_noftz_v4_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 4, tag::bf16> { PTXLIB_SELECTS(red_global_add_noftz_v4_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 8, tag::f16> { PTXLIB_SELECTS(red_global_add_noftz_v8_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 8, tag::bf16> { PTXLIB_SELECTS(red_global_add_noftz_v8_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 2, tag::f16x2> { PTXLIB_SELECTS(red_global_add_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::add, 2, tag::bf16x2> { PTXLIB_SELECTS(red_global_add_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 2, tag::f16> { PTXLIB_SELECTS(red_global_min_noftz_v2_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 2, tag::bf16> { PTXLIB_SELECTS(red_global_min_noftz_v2_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 4, tag::f16> { PTXLIB_SELECTS(red_global_min_noftz_v4_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 4, tag::bf16> { PTXLIB_SELECTS(red_global_min_noftz_v4_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 8, tag::f16> { PTXLIB_SELECTS(red_global_min_noftz_v8_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 8, tag::bf16> { PTXLIB_SELECTS(red_global_min_noftz_v8_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 2, tag::f16x2> { PTXLIB_SELECTS(red_global_min_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 2, tag::bf16x2> { PTXLIB_SELECTS(red_global_min_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 4, tag::f16x2> { PTXLIB_SELECTS(red_global_min_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::min, 4, tag::bf16x2> { PTXLIB_SELECTS(red_global_min_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 2, tag::f16> { PTXLIB_SELECTS(red_global_max_noftz_v2_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 2, tag::bf16> { PTXLIB_SELECTS(red_global_max_noftz_v2_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 4, tag::f16> { PTXLIB_SELECTS(red_global_max_noftz_v4_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 4, tag::bf16> { PTXLIB_SELECTS(red_global_max_noftz_v4_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 8, tag::f16> { PTXLIB_SELECTS(red_global_max_noftz_v8_f16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 8, tag::bf16> { PTXLIB_SELECTS(red_global_max_noftz_v8_bf16) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 2, tag::f16x2> { PTXLIB_SELECTS(red_global_max_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 2, tag::bf16x2> { PTXLIB_SELECTS(red_global_max_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 4, tag::f16x2> { PTXLIB_SELECTS(red_global_max_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::none, tag::none, tag::max, 4, tag::bf16x2> { PTXLIB_SELECTS(red_global_max_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 2, tag::f16x2> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 2, tag::bf16x2> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 4, tag::f16x2> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::gpu, tag::add, 4, tag::bf16x2> { PTXLIB_SELECTS(red_relaxed_gpu_global_add_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 2, tag::f16x2> { PTXLIB_SELECTS(red_relaxed_sys_global_add_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 2, tag::bf16x2> { PTXLIB_SELECTS(red_relaxed_sys_global_add_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 4, tag::f16x2> { PTXLIB_SELECTS(red_relaxed_sys_global_add_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::relaxed, tag::sys, tag::add, 4, tag::bf16x2> { PTXLIB_SELECTS(red_relaxed_sys_global_add_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 2, tag::f16x2> { PTXLIB_SELECTS(red_release_gpu_global_add_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 2, tag::bf16x2> { PTXLIB_SELECTS(red_release_gpu_global_add_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 4, tag::f16x2> { PTXLIB_SELECTS(red_release_gpu_global_add_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::release, tag::gpu, tag::add, 4, tag::bf16x2> { PTXLIB_SELECTS(red_release_gpu_global_add_noftz_v4_bf16x2) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 2, tag::f16x2> { PTXLIB_SELECTS(red_release_sys_global_add_noftz_v2_f16x2) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 2, tag::bf16x2> { PTXLIB_SELECTS(red_release_sys_global_add_noftz_v2_bf16x2) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 4, tag::f16x2> { PTXLIB_SELECTS(red_release_sys_global_add_noftz_v4_f16x2) };
template <> struct select_red_global_vector<tag::release, tag::sys, tag::add, 4, tag::bf16x2> { PTXLIB_SELECTS(red_release_sys_global_add_noftz_v4_bf16x2) };

}  // namespace detail

template <class order, class scope, class op, int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto red_global_vector(Operands&&... operands)
    -> decltype(detail::select_red_global_vector<order, scope, op, n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_red_global_vector<order, scope, op, n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
