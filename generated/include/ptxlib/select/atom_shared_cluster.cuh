// Written by `catalog gen` as include/ptxlib/select/atom_shared_cluster.cuh. Do not edit.
// atom_shared_cluster<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none cluster
// op: add min max inc dec and_ or_ xor_ exch
// type: u32 s32 u64 f32 b32
#ifndef PTXLIB_SELECT_atom_shared_cluster_CUH
#define PTXLIB_SELECT_atom_shared_cluster_CUH

#include <ptxlib/atom_shared.cuh>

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
struct f32;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
struct s32;
struct u32;
struct u64;
struct xor_;
}
using tag::b32;
using tag::f32;
using tag::s32;
using tag::u32;
using tag::u64;

namespace detail {

template <class order, class scope, class op, class type>
struct select_atom_shared_cluster {
  static_assert(!same<select_atom_shared_cluster, select_atom_shared_cluster>,
                "ptxlib::atom_shared_cluster has no form for this combination of <order, scope, op, type>");
};

template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::add, tag::u32> { PTXLIB_SELECTS(atom_shared_cluster_add_u32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::add, tag::s32> { PTXLIB_SELECTS(atom_shared_cluster_add_s32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::add, tag::u64> { PTXLIB_SELECTS(atom_shared_cluster_add_u64) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::add, tag::f32> { PTXLIB_SELECTS(atom_shared_cluster_add_f32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::min, tag::u32> { PTXLIB_SELECTS(atom_shared_cluster_min_u32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::min, tag::s32> { PTXLIB_SELECTS(atom_shared_cluster_min_s32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::max, tag::u32> { PTXLIB_SELECTS(atom_shared_cluster_max_u32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::max, tag::s32> { PTXLIB_SELECTS(atom_shared_cluster_max_s32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_shared_cluster_inc_u32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::dec, tag::u32> { PTXLIB_SELECTS(atom_shared_cluster_dec_u32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_shared_cluster_and_b32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_shared_cluster_or_b32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::xor_, tag::b32> { PTXLIB_SELECTS(atom_shared_cluster_xor_b32) };
template <> struct select_atom_shared_cluster<tag::none, tag::none, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_shared_cluster_exch_b32) };
template <> struct select_atom_shared_cluster<tag::relaxed, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cluster_shared_cluster_add_u32) };
template <> struct select_atom_shared_cluster<tag::relaxed, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(atom_relaxed_cluster_shared_cluster_add_s32) };
template <> struct select_atom_shared_cluster<tag::acquire, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acquire_cluster_shared_cluster_add_u32) };
template <> struct select_atom_shared_cluster<tag::acquire, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(atom_acquire_cluster_shared_cluster_add_s32) };
template <> struct select_atom_shared_cluster<tag::release, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_release_cluster_shared_cluster_add_u32) };
template <> struct select_atom_shared_cluster<tag::release, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(atom_release_cluster_shared_cluster_add_s32) };
template <> struct select_atom_shared_cluster<tag::acq_rel, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acq_rel_cluster_shared_cluster_add_u32) };
template <> struct select_atom_shared_cluster<tag::acq_rel, tag::cluster, tag::add, tag::s32> { PTXLIB_SELECTS(atom_acq_rel_cluster_shared_cluster_add_s32) };
template <> struct select_atom_shared_cluster<tag::relaxed, tag::cluster, tag::add, tag::f32> { PTXLIB_SELECTS(atom_relaxed_cluster_shared_cluster_add_f32) };

}  // namespace detail

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_shared_cluster(Operands&&... operands)
    -> decltype(detail::select_atom_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_atom_shared_cluster<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
