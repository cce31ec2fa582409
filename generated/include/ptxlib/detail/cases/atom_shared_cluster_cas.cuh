// Written by `catalog gen` as include/ptxlib/detail/cases/atom_shared_cluster_cas.cuh. Do not edit.
// The forms that the selector atom_shared_cluster_cas chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_atom_shared_cluster_cas
#define PTXLIB_CASES_atom_shared_cluster_cas \
  PTXLIB_CASE(atom_shared_cluster_cas_b32, tag::none, tag::none, tag::b32) \
  PTXLIB_CASE(atom_shared_cluster_cas_b64, tag::none, tag::none, tag::b64) \
  PTXLIB_CASE(atom_relaxed_cluster_shared_cluster_cas_b32, tag::relaxed, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_acquire_cluster_shared_cluster_cas_b32, tag::acquire, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_release_cluster_shared_cluster_cas_b32, tag::release, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cluster_shared_cluster_cas_b32, tag::acq_rel, tag::cluster, tag::b32)
#endif
