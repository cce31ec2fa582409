// Written by `catalog gen` as include/ptxlib/detail/cases/red_shared_cluster.cuh. Do not edit.
// The forms that the selector red_shared_cluster chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_red_shared_cluster
#define PTXLIB_CASES_red_shared_cluster \
  PTXLIB_CASE(red_shared_cluster_add_u32, tag::none, tag::none, tag::add, tag::u32) \
  PTXLIB_CASE(red_shared_cluster_add_s32, tag::none, tag::none, tag::add, tag::s32) \
  PTXLIB_CASE(red_shared_cluster_add_u64, tag::none, tag::none, tag::add, tag::u64) \
  PTXLIB_CASE(red_shared_cluster_add_f32, tag::none, tag::none, tag::add, tag::f32) \
  PTXLIB_CASE(red_shared_cluster_min_u32, tag::none, tag::none, tag::min, tag::u32) \
  PTXLIB_CASE(red_shared_cluster_min_s32, tag::none, tag::none, tag::min, tag::s32) \
  PTXLIB_CASE(red_shared_cluster_max_u32, tag::none, tag::none, tag::max, tag::u32) \
  PTXLIB_CASE(red_shared_cluster_max_s32, tag::none, tag::none, tag::max, tag::s32) \
  PTXLIB_CASE(red_shared_cluster_inc_u32, tag::none, tag::none, tag::inc, tag::u32) \
  PTXLIB_CASE(red_shared_cluster_dec_u32, tag::none, tag::none, tag::dec, tag::u32) \
  PTXLIB_CASE(red_shared_cluster_and_b32, tag::none, tag::none, tag::and_, tag::b32) \
  PTXLIB_CASE(red_shared_cluster_or_b32, tag::none, tag::none, tag::or_, tag::b32) \
  PTXLIB_CASE(red_shared_cluster_xor_b32, tag::none, tag::none, tag::xor_, tag::b32) \
  PTXLIB_CASE(red_relaxed_cluster_shared_cluster_add_u32, tag::relaxed, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(red_relaxed_cluster_shared_cluster_add_s32, tag::relaxed, tag::cluster, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_cluster_shared_cluster_add_u32, tag::release, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(red_release_cluster_shared_cluster_add_s32, tag::release, tag::cluster, tag::add, tag::s32) \
  PTXLIB_CASE(red_relaxed_cluster_shared_cluster_add_f32, tag::relaxed, tag::cluster, tag::add, tag::f32)
#endif
