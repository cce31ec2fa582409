// Written by `catalog gen` as include/ptxlib/select/atom_shared.cuh. Do not edit.
// atom_shared<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none cta cluster
// op: add min max inc dec and_ or_ xor_ exch
// type: u32 s32 u64 f32 f64 s64 b32 b64 b128 f16 bf16 f16x2 bf16x2
#ifndef PTXLIB_SELECT_atom_shared_CUH
#define PTXLIB_SELECT_atom_shared_CUH

#include <ptxlib/atom_shared.cuh>

namespace ptxlib {

namespace tag {
struct acq_rel;
struct acquire;
struct add;
struct and_;
struct b128;
struct b32;
struct b64;
struct bf16;
struct bf16x2;
struct cluster;
struct cta;
struct dec;
struct exch;
struct f16;
struct f16x2;
struct f32;
struct f64;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
struct s32;
struct s64;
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
struct select_atom_shared {
  static_assert(!same<select_atom_shared, select_atom_shared>,
                "ptxlib::atom_shared has no form for this combination of <order, scope, op, type>");
};

template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::u32> { PTXLIB_SELECTS(atom_shared_add_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::s32> { PTXLIB_SELECTS(atom_shared_add_s32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::u64> { PTXLIB_SELECTS(atom_shared_add_u64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::f32> { PTXLIB_SELECTS(atom_shared_add_f32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::f64> { PTXLIB_SELECTS(atom_shared_add_f64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::min, tag::u32> { PTXLIB_SELECTS(atom_shared_min_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::min, tag::s32> { PTXLIB_SELECTS(atom_shared_min_s32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::min, tag::u64> { PTXLIB_SELECTS(atom_shared_min_u64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::min, tag::s64> { PTXLIB_SELECTS(atom_shared_min_s64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::max, tag::u32> { PTXLIB_SELECTS(atom_shared_max_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::max, tag::s32> { PTXLIB_SELECTS(atom_shared_max_s32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::max, tag::u64> { PTXLIB_SELECTS(atom_shared_max_u64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::max, tag::s64> { PTXLIB_SELECTS(atom_shared_max_s64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_shared_inc_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::dec, tag::u32> { PTXLIB_SELECTS(atom_shared_dec_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_shared_and_b32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::and_, tag::b64> { PTXLIB_SELECTS(atom_shared_and_b64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_shared_or_b32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::or_, tag::b64> { PTXLIB_SELECTS(atom_shared_or_b64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::xor_, tag::b32> { PTXLIB_SELECTS(atom_shared_xor_b32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::xor_, tag::b64> { PTXLIB_SELECTS(atom_shared_xor_b64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_shared_exch_b32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::exch, tag::b64> { PTXLIB_SELECTS(atom_shared_exch_b64) };
template <> struct select_atom_shared<tag::none, tag::none, tag::exch, tag::b128> { PTXLIB_SELECTS(atom_shared_exch_b128) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::add, tag::u64> { PTXLIB_SELECTS(atom_relaxed_cta_shared_add_u64) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::add, tag::f32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_add_f32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::min, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_min_u32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::min, tag::s32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_min_s32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::max, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_max_u32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::max, tag::s32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_max_s32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_add_u32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_add_s32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_inc_u32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_and_b32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_or_b32) };
template <> struct select_atom_shared<tag::relaxed, tag::cta, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_relaxed_cta_shared_exch_b32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acquire_cta_shared_add_u32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(atom_acquire_cta_shared_add_s32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_acquire_cta_shared_inc_u32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_acquire_cta_shared_and_b32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_acquire_cta_shared_or_b32) };
template <> struct select_atom_shared<tag::acquire, tag::cta, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_acquire_cta_shared_exch_b32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(atom_release_cta_shared_add_u32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(atom_release_cta_shared_add_s32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_release_cta_shared_inc_u32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_release_cta_shared_and_b32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_release_cta_shared_or_b32) };
template <> struct select_atom_shared<tag::release, tag::cta, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_release_cta_shared_exch_b32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_add_u32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::add, tag::s32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_add_s32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::inc, tag::u32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_inc_u32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::and_, tag::b32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_and_b32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::or_, tag::b32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_or_b32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cta, tag::exch, tag::b32> { PTXLIB_SELECTS(atom_acq_rel_cta_shared_exch_b32) };
template <> struct select_atom_shared<tag::relaxed, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_relaxed_cluster_shared_add_u32) };
template <> struct select_atom_shared<tag::acquire, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acquire_cluster_shared_add_u32) };
template <> struct select_atom_shared<tag::release, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_release_cluster_shared_add_u32) };
template <> struct select_atom_shared<tag::acq_rel, tag::cluster, tag::add, tag::u32> { PTXLIB_SELECTS(atom_acq_rel_cluster_shared_add_u32) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::f16> { PTXLIB_SELECTS(atom_shared_add_noftz_f16) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::bf16> { PTXLIB_SELECTS(atom_shared_add_noftz_bf16) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::f16x2> { PTXLIB_SELECTS(atom_shared_add_noftz_f16x2) };
template <> struct select_atom_shared<tag::none, tag::none, tag::add, tag::bf16x2> { PTXLIB_SELECTS(atom_shared_add_noftz_bf16x2) };

}  // namespace detail

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_shared(Operands&&... operands)
    -> decltype(detail::select_atom_shared<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_atom_shared<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
