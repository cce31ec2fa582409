// Written by `catalog gen` as include/ptxlib/select/red_shared_cluster.cuh. Do not edit.
// red_shared_cluster<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed release
// scope: none cluster
// op: add min max inc dec and_ or_ xor_
// type: u32 s32 u64 f32 b32
#ifndef PTXLIB_SELECT_red_shared_cluster_CUH
#define PTXLIB_SELECT_red_shared_cluster_CUH

#include <ptxlib/detail/cases/red_shared_cluster.cuh>
#include <ptxlib/red_shared.cuh>

namespace ptxlib {

namespace tag {
struct add;
struct and_;
struct b32;
struct cluster;
struct dec;
using f32 = float;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
using s32 = int32_t;
using u32 = uint32_t;
using u64 = uint64_t;
struct xor_;
}
using tag::b32;
using tag::f32;
using tag::s32;
using tag::u32;
using tag::u64;

namespace detail {

template <class order, class scope, class op, class type>
struct select_red_shared_cluster {
  static_assert(!same<select_red_shared_cluster, select_red_shared_cluster>,
                "ptxlib::red_shared_cluster has no form for this combination of <order, scope, op, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_red_shared_cluster<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_red_shared_cluster
#undef PTXLIB_CASE

}  // namespace detail

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto red_shared_cluster(Operands&&... operands)
    -> decltype(detail::select_red_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_red_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
