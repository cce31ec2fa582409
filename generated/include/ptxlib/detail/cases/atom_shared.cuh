// Written by `catalog gen` as include/ptxlib/detail/cases/atom_shared.cuh. Do not edit.
// The forms that the selector atom_shared chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_atom_shared
#define PTXLIB_CASES_atom_shared \
  PTXLIB_CASE(atom_shared_add_u32, tag::none, tag::none, tag::add, tag::u32) \
  PTXLIB_CASE(atom_shared_add_s32, tag::none, tag::none, tag::add, tag::s32) \
  PTXLIB_CASE(atom_shared_add_u64, tag::none, tag::none, tag::add, tag::u64) \
  PTXLIB_CASE(atom_shared_add_f32, tag::none, tag::none, tag::add, tag::f32) \
  PTXLIB_CASE(atom_shared_add_f64, tag::none, tag::none, tag::add, tag::f64) \
  PTXLIB_CASE(atom_shared_min_u32, tag::none, tag::none, tag::min, tag::u32) \
  PTXLIB_CASE(atom_shared_min_s32, tag::none, tag::none, tag::min, tag::s32) \
  PTXLIB_CASE(atom_shared_min_u64, tag::none, tag::none, tag::min, tag::u64) \
  PTXLIB_CASE(atom_shared_min_s64, tag::none, tag::none, tag::min, tag::s64) \
  PTXLIB_CASE(atom_shared_max_u32, tag::none, tag::none, tag::max, tag::u32) \
  PTXLIB_CASE(atom_shared_max_s32, tag::none, tag::none, tag::max, tag::s32) \
  PTXLIB_CASE(atom_shared_max_u64, tag::none, tag::none, tag::max, tag::u64) \
  PTXLIB_CASE(atom_shared_max_s64, tag::none, tag::none, tag::max, tag::s64) \
  PTXLIB_CASE(atom_shared_inc_u32, tag::none, tag::none, tag::inc, tag::u32) \
  PTXLIB_CASE(atom_shared_dec_u32, tag::none, tag::none, tag::dec, tag::u32) \
  PTXLIB_CASE(atom_shared_and_b32, tag::none, tag::none, tag::and_, tag::b32) \
  PTXLIB_CASE(atom_shared_and_b64, tag::none, tag::none, tag::and_, tag::b64) \
  PTXLIB_CASE(atom_shared_or_b32, tag::none, tag::none, tag::or_, tag::b32) \
  PTXLIB_CASE(atom_shared_or_b64, tag::none, tag::none, tag::or_, tag::b64) \
  PTXLIB_CASE(atom_shared_xor_b32, tag::none, tag::none, tag::xor_, tag::b32) \
  PTXLIB_CASE(atom_shared_xor_b64, tag::none, tag::none, tag::xor_, tag::b64) \
  PTXLIB_CASE(atom_shared_exch_b32, tag::none, tag::none, tag::exch, tag::b32) \
  PTXLIB_CASE(atom_shared_exch_b64, tag::none, tag::none, tag::exch, tag::b64) \
  PTXLIB_CASE(atom_shared_exch_b128, tag::none, tag::none, tag::exch, tag::b128) \
  PTXLIB_CASE(atom_relaxed_cta_shared_add_u64, tag::relaxed, tag::cta, tag::add, tag::u64) \
  PTXLIB_CASE(atom_relaxed_cta_shared_add_f32, tag::relaxed, tag::cta, tag::add, tag::f32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_min_u32, tag::relaxed, tag::cta, tag::min, tag::u32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_min_s32, tag::relaxed, tag::cta, tag::min, tag::s32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_max_u32, tag::relaxed, tag::cta, tag::max, tag::u32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_max_s32, tag::relaxed, tag::cta, tag::max, tag::s32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_add_u32, tag::relaxed, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_add_s32, tag::relaxed, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_inc_u32, tag::relaxed, tag::cta, tag::inc, tag::u32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_and_b32, tag::relaxed, tag::cta, tag::and_, tag::b32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_or_b32, tag::relaxed, tag::cta, tag::or_, tag::b32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_exch_b32, tag::relaxed, tag::cta, tag::exch, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_shared_add_u32, tag::acquire, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(atom_acquire_cta_shared_add_s32, tag::acquire, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(atom_acquire_cta_shared_inc_u32, tag::acquire, tag::cta, tag::inc, tag::u32) \
  PTXLIB_CASE(atom_acquire_cta_shared_and_b32, tag::acquire, tag::cta, tag::and_, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_shared_or_b32, tag::acquire, tag::cta, tag::or_, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_shared_exch_b32, tag::acquire, tag::cta, tag::exch, tag::b32) \
  PTXLIB_CASE(atom_release_cta_shared_add_u32, tag::release, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(atom_release_cta_shared_add_s32, tag::release, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(atom_release_cta_shared_inc_u32, tag::release, tag::cta, tag::inc, tag::u32) \
  PTXLIB_CASE(atom_release_cta_shared_and_b32, tag::release, tag::cta, tag::and_, tag::b32) \
  PTXLIB_CASE(atom_release_cta_shared_or_b32, tag::release, tag::cta, tag::or_, tag::b32) \
  PTXLIB_CASE(atom_release_cta_shared_exch_b32, tag::release, tag::cta, tag::exch, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_add_u32, tag::acq_rel, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_add_s32, tag::acq_rel, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_inc_u32, tag::acq_rel, tag::cta, tag::inc, tag::u32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_and_b32, tag::acq_rel, tag::cta, tag::and_, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_or_b32, tag::acq_rel, tag::cta, tag::or_, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_exch_b32, tag::acq_rel, tag::cta, tag::exch, tag::b32) \
  PTXLIB_CASE(atom_relaxed_cluster_shared_add_u32, tag::relaxed, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(atom_acquire_cluster_shared_add_u32, tag::acquire, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(atom_release_cluster_shared_add_u32, tag::release, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(atom_acq_rel_cluster_shared_add_u32, tag::acq_rel, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(atom_shared_add_noftz_f16, tag::none, tag::none, tag::add, tag::f16) \
  PTXLIB_CASE(atom_shared_add_noftz_bf16, tag::none, tag::none, tag::add, tag::bf16) \
  PTXLIB_CASE(atom_shared_add_noftz_f16x2, tag::none, tag::none, tag::add, tag::f16x2) \
  PTXLIB_CASE(atom_shared_add_noftz_bf16x2, tag::none, tag::none, tag::add, tag::bf16x2)
#endif
