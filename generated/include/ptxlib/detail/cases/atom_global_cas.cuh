// Written by `catalog gen` as include/ptxlib/detail/cases/atom_global_cas.cuh. Do not edit.
// The forms that the selector atom_global_cas chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_atom_global_cas
#define PTXLIB_CASES_atom_global_cas \
  PTXLIB_CASE(atom_global_cas_b16, tag::none, tag::none, tag::b16) \
  PTXLIB_CASE(atom_global_cas_b32, tag::none, tag::none, tag::b32) \
  PTXLIB_CASE(atom_global_cas_b64, tag::none, tag::none, tag::b64) \
  PTXLIB_CASE(atom_global_cas_b128, tag::none, tag::none, tag::b128) \
  PTXLIB_CASE(atom_relaxed_gpu_global_cas_b32, tag::relaxed, tag::gpu, tag::b32) \
  PTXLIB_CASE(atom_relaxed_gpu_global_cas_b64, tag::relaxed, tag::gpu, tag::b64) \
  PTXLIB_CASE(atom_relaxed_gpu_global_cas_b128, tag::relaxed, tag::gpu, tag::b128) \
  PTXLIB_CASE(atom_relaxed_sys_global_cas_b32, tag::relaxed, tag::sys, tag::b32) \
  PTXLIB_CASE(atom_relaxed_sys_global_cas_b64, tag::relaxed, tag::sys, tag::b64) \
  PTXLIB_CASE(atom_relaxed_sys_global_cas_b128, tag::relaxed, tag::sys, tag::b128) \
  PTXLIB_CASE(atom_acquire_gpu_global_cas_b32, tag::acquire, tag::gpu, tag::b32) \
  PTXLIB_CASE(atom_acquire_gpu_global_cas_b64, tag::acquire, tag::gpu, tag::b64) \
  PTXLIB_CASE(atom_acquire_gpu_global_cas_b128, tag::acquire, tag::gpu, tag::b128) \
  PTXLIB_CASE(atom_acquire_sys_global_cas_b32, tag::acquire, tag::sys, tag::b32) \
  PTXLIB_CASE(atom_acquire_sys_global_cas_b64, tag::acquire, tag::sys, tag::b64) \
  PTXLIB_CASE(atom_acquire_sys_global_cas_b128, tag::acquire, tag::sys, tag::b128) \
  PTXLIB_CASE(atom_release_gpu_global_cas_b32, tag::release, tag::gpu, tag::b32) \
  PTXLIB_CASE(atom_release_gpu_global_cas_b64, tag::release, tag::gpu, tag::b64) \
  PTXLIB_CASE(atom_release_gpu_global_cas_b128, tag::release, tag::gpu, tag::b128) \
  PTXLIB_CASE(atom_release_sys_global_cas_b32, tag::release, tag::sys, tag::b32) \
  PTXLIB_CASE(atom_release_sys_global_cas_b64, tag::release, tag::sys, tag::b64) \
  PTXLIB_CASE(atom_release_sys_global_cas_b128, tag::release, tag::sys, tag::b128) \
  PTXLIB_CASE(atom_acq_rel_gpu_global_cas_b32, tag::acq_rel, tag::gpu, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_gpu_global_cas_b64, tag::acq_rel, tag::gpu, tag::b64) \
  PTXLIB_CASE(atom_acq_rel_gpu_global_cas_b128, tag::acq_rel, tag::gpu, tag::b128) \
  PTXLIB_CASE(atom_acq_rel_sys_global_cas_b32, tag::acq_rel, tag::sys, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_sys_global_cas_b64, tag::acq_rel, tag::sys, tag::b64) \
  PTXLIB_CASE(atom_acq_rel_sys_global_cas_b128, tag::acq_rel, tag::sys, tag::b128) \
  PTXLIB_CASE(atom_relaxed_cta_global_cas_b32, tag::relaxed, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_relaxed_cta_global_cas_b64, tag::relaxed, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_relaxed_cluster_global_cas_b32, tag::relaxed, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_global_cas_b32, tag::acquire, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_acquire_cta_global_cas_b64, tag::acquire, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_acquire_cluster_global_cas_b32, tag::acquire, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_release_cta_global_cas_b32, tag::release, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_release_cta_global_cas_b64, tag::release, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_release_cluster_global_cas_b32, tag::release, tag::cluster, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_global_cas_b32, tag::acq_rel, tag::cta, tag::b32) \
  PTXLIB_CASE(atom_acq_rel_cta_global_cas_b64, tag::acq_rel, tag::cta, tag::b64) \
  PTXLIB_CASE(atom_acq_rel_cluster_global_cas_b32, tag::acq_rel, tag::cluster, tag::b32)
#endif
