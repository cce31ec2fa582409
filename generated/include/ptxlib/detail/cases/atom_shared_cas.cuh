// Written by `catalog gen` as include/ptxlib/detail/cases/atom_shared_cas.cuh. Do not edit.
// The forms that the selector atom_shared_cas chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_atom_shared_cas
#define PTXLIB_CASES_atom_shared_cas \
  PTXLIB_CASE(atom_shared_cas_b16, tag::none, tag::none, tag::b16) \
  PTXLIB_CASE(atom_shared_cas_b32, tag::none, tag::none, tag::b32) \
  PTXLIB_CASE(atom_shared_cas_b64, tag::none, tag::none, tag::b64) \
  PTXLIB_CASE(atom_shared_cas_b128, tag::none, tag::none, tag::b128) \
  PTXLIB_CASE(atom_relaxed_cta_shared_cas_b32, tag::relaxed, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_relaxed_cta_shared_cas_b64, tag::relaxed, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_acquire_cta_shared_cas_b32, tag::acquire, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_shared_cas_b64, tag::acquire, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_release_cta_shared_cas_b32, tag::release, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_release_cta_shared_cas_b64, tag::release, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_cas_b32, tag::acq_rel, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_shared_cas_b64, tag::acq_rel, tag::cta, tag::b64)
#endif
