// Written by `catalog gen` as include/ptxlib/typed/select/atom_shared_cluster.cuh. Do not edit.
// typed::atom_shared_cluster<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none cluster
// op: add min max inc dec and_ or_ xor_ exch
// type: u32 s32 u64 f32 b32
#ifndef PTXLIB_TYPED_SELECT_atom_shared_cluster_CUH
#define PTXLIB_TYPED_SELECT_atom_shared_cluster_CUH

#include <ptxlib/detail/cases/atom_shared_cluster.cuh>
#include <ptxlib/typed/family/atom_shared.cuh>

namespace ptxlib {

namespace tag {
struct acq_rel;
struct acquire;
struct add;
struct and_;
struct b32;
struct cluster;
struct dec;
struct exch;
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
struct typed_select_atom_shared_cluster {
  static_assert(!same<typed_select_atom_shared_cluster, typed_select_atom_shared_cluster>,
                "ptxlib::typed::atom_shared_cluster has no form for this combination of <order, scope, op, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_atom_shared_cluster<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_atom_shared_cluster
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::b32;
using ::ptxlib::tag::f32;
using ::ptxlib::tag::s32;
using ::ptxlib::tag::u32;
using ::ptxlib::tag::u64;

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_shared_cluster(Operands&&... operands)
    -> decltype(detail::typed_select_atom_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_atom_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
