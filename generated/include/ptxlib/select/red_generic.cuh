// Written by `catalog gen` as include/ptxlib/select/red_generic.cuh. Do not edit.
// red_generic<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed release
// scope: none gpu sys cta cluster
// op: add min max inc dec and_ or_ xor_
// type: f16 bf16 f16x2 bf16x2 u32 s32 u64 f32 f64 s64 b32 b64
#ifndef PTXLIB_SELECT_red_generic_CUH
#define PTXLIB_SELECT_red_generic_CUH

#include <ptxlib/red_generic.cuh>

namespace ptxlib {

namespace tag {
struct add;
struct and_;
struct b32;
struct b64;
struct bf16;
struct bf16x2;
struct cluster;
struct cta;
struct dec;
struct f16;
struct f16x2;
struct f32;
struct f64;
struct gpu;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
struct s32;
struct s64;
struct sys;
struct u32;
struct u64;
struct xor_;
}
using tag::b32;
using tag::b64;
using tag::bf16;
using tag::bf16x2;
using tag::f16;
using tag::f16x2;
using tag::f32;
using tag::f64;
using tag::s32;
using tag::s64;
using tag::u32;
using tag::u64;

namespace detail {

template <class order, class scope, class op, class type>
struct select_red_generic {
  static_assert(!same<select_red_generic, select_red_generic>,
                "ptxlib::red_generic has no form for this combination of <order, scope, op, type>");
};

template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::f16> { PTXLIB_SELECTS(red_add_noftz_f16) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::bf16> { PTXLIB_SELECTS(red_add_noftz_bf16) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::f16x2> { PTXLIB_SELECTS(red_add_noftz_f16x2) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::bf16x2> { PTXLIB_SELECTS(red_add_noftz_bf16x2) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::u32> { PTXLIB_SELECTS(red_add_u32) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::s32> { PTXLIB_SELECTS(red_add_s32) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::u64> { PTXLIB_SELECTS(red_add_u64) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::f32> { PTXLIB_SELECTS(red_add_f32) };
template <> struct select_red_generic<tag::none, tag::none, tag::add, tag::f64> { PTXLIB_SELECTS(red_add_f64) };
template <> struct select_red_generic<tag::none, tag::none, tag::min, tag::u32> { PTXLIB_SELECTS(red_min_u32) };
template <> struct select_red_generic<tag::none, tag::none, tag::min, tag::s32> { PTXLIB_SELECTS(red_min_s32) };
template <> struct select_red_generic<tag::none, tag::none, tag::min, tag::u64> { PTXLIB_SELECTS(red_min_u64) };
template <> struct select_red_generic<tag::none, tag::none, tag::min, tag::s64> { PTXLIB_SELECTS(red_min_s64) };
template <> struct select_red_generic<tag::none, tag::none, tag::max, tag::u32> { PTXLIB_SELECTS(red_max_u32) };
template <> struct select_red_generic<tag::none, tag::none, tag::max, tag::s32> { PTXLIB_SELECTS(red_max_s32) };
template <> struct select_red_generic<tag::none, tag::none, tag::max, tag::u64> { PTXLIB_SELECTS(red_max_u64) };
template <> struct select_red_generic<tag::none, tag::none, tag::max, tag::s64> { PTXLIB_SELECTS(red_max_s64) };
template <> struct select_red_generic<tag::none, tag::none, tag::inc, tag::u32> { PTXLIB_SELECTS(red_inc_u32) };
template <> struct select_red_generic<tag::none, tag::none, tag::dec, tag::u32> { PTXLIB_SELECTS(red_dec_u32) };
template <> struct select_red_generic<tag::none, tag::none, tag::and_, tag::b32> { PTXLIB_SELECTS(red_and_b32) };
template <> struct select_red_generic<tag::none, tag::none, tag::and_, tag::b64> { PTXLIB_SELECTS(red_and_b64) };
template <> struct select_red_generic<tag::none, tag::none, tag::or_, tag::b32> { PTXLIB_SELECTS(red_or_b32) };
template <> struct select_red_generic<tag::none, tag::none, tag::or_, tag::b64> { PTXLIB_SELECTS(red_or_b64) };
template <> struct select_red_generic<tag::none, tag::none, tag::xor_, tag::b32> { PTXLIB_SELECTS(red_xor_b32) };
template <> struct select_red_generic<tag::none, tag::none, tag::xor_, tag::b64> { PTXLIB_SELECTS(red_xor_b64) };
template <> struct select_red_generic<tag::relaxed, tag::gpu, tag::add, tag::u32> { PTXLIB_SELECTS(red_relaxed_gpu_add_u32) };
template <> struct select_red_generic<tag::relaxed, tag::gpu, tag::add, tag::s32> { PTXLIB_SELECTS(red_relaxed_gpu_add_s32) };
template <> struct select_red_generic<tag::relaxed, tag::gpu, tag::add, tag::u64> { PTXLIB_SELECTS(red_relaxed_gpu_add_u64) };
template <> struct select_red_generic<tag::relaxed, tag::gpu, tag::add, tag::f32> { PTXLIB_SELECTS(red_relaxed_gpu_add_f32) };
template <> struct select_red_generic<tag::relaxed, tag::sys, tag::add, tag::u32> { PTXLIB_SELECTS(red_relaxed_sys_add_u32) };
template <> struct select_red_generic<tag::relaxed, tag::sys, tag::add, tag::s32> { PTXLIB_SELECTS(red_relaxed_sys_add_s32) };
template <> struct select_red_generic<tag::relaxed, tag::sys, tag::add, tag::u64> { PTXLIB_SELECTS(red_relaxed_sys_add_u64) };
template <> struct select_red_generic<tag::relaxed, tag::sys, tag::add, tag::f32> { PTXLIB_SELECTS(red_relaxed_sys_add_f32) };
template <> struct select_red_generic<tag::relaxed, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(red_relaxed_cta_add_u32) };
template <> struct select_red_generic<tag::relaxed, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(red_relaxed_cta_add_s32) };
template <> struct select_red_generic<tag::relaxed, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(red_relaxed_cluster_add_u32) };
template <> struct select_red_generic<tag::relaxed, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(red_relaxed_cluster_add_s32) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::add, tag::u32> { PTXLIB_SELECTS(red_release_gpu_add_u32) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::add, tag::s32> { PTXLIB_SELECTS(red_release_gpu_add_s32) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::add, tag::u64> { PTXLIB_SELECTS(red_release_gpu_add_u64) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::add, tag::f32> { PTXLIB_SELECTS(red_release_gpu_add_f32) };
template <> struct select_red_generic<tag::release, tag::sys, tag::add, tag::u32> { PTXLIB_SELECTS(red_release_sys_add_u32) };
template <> struct select_red_generic<tag::release, tag::sys, tag::add, tag::s32> { PTXLIB_SELECTS(red_release_sys_add_s32) };
template <> struct select_red_generic<tag::release, tag::sys, tag::add, tag::u64> { PTXLIB_SELECTS(red_release_sys_add_u64) };
template <> struct select_red_generic<tag::release, tag::sys, tag::add, tag::f32> { PTXLIB_SELECTS(red_release_sys_add_f32) };
template <> struct select_red_generic<tag::release, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(red_release_cta_add_u32) };
template <> struct select_red_generic<tag::release, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(red_release_cta_add_s32) };
template <> struct select_red_generic<tag::release, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(red_release_cluster_add_u32) };
template <> struct select_red_generic<tag::release, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(red_release_cluster_add_s32) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::and_, tag::b32> { PTXLIB_SELECTS(red_release_gpu_and_b32) };
template <> struct select_red_generic<tag::release, tag::gpu, tag::or_, tag::b32> { PTXLIB_SELECTS(red_release_gpu_or_b32) };
template <> struct select_red_generic<tag::release, tag::sys, tag::and_, tag::b32> { PTXLIB_SELECTS(red_release_sys_and_b32) };
template <> struct select_red_generic<tag::release, tag::sys, tag::or_, tag::b32> { PTXLIB_SELECTS(red_release_sys_or_b32) };

}  // namespace detail

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto red_generic(Operands&&... operands)
    -> decltype(detail::select_red_generic<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_red_generic<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
