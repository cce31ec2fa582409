// Written by `catalog gen` as include/ptxlib/detail/cases/red_generic.cuh. Do not edit.
// The forms that the selector red_generic chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_red_generic
#define PTXLIB_CASES_red_generic \
  PTXLIB_CASE(red_add_noftz_f16, tag::none, tag::none, tag::add, tag::f16) \
  PTXLIB_CASE(red_add_noftz_bf16, tag::none, tag::none, tag::add, tag::bf16) \
  PTXLIB_CASE(red_add_noftz_f16x2, tag::none, tag::none, tag::add, tag::f16x2) \
  PTXLIB_CASE(red_add_noftz_bf16x2, tag::none, tag::none, tag::add, tag::bf16x2) \
  PTXLIB_CASE(red_add_u32, tag::none, tag::none, tag::add, tag::u32) \
  PTXLIB_CASE(red_add_s32, tag::none, tag::none, tag::add, tag::s32) \
  PTXLIB_CASE(red_add_u64, tag::none, tag::none, tag::add, tag::u64) \
  PTXLIB_CASE(red_add_f32, tag::none, tag::none, tag::add, tag::f32) \
  PTXLIB_CASE(red_add_f64, tag::none, tag::none, tag::add, tag::f64) \
  PTXLIB_CASE(red_min_u32, tag::none, tag::none, tag::min, tag::u32) \
  PTXLIB_CASE(red_min_s32, tag::none, tag::none, tag::min, tag::s32) \
  PTXLIB_CASE(red_min_u64, tag::none, tag::none, tag::min, tag::u64) \
  PTXLIB_CASE(red_min_s64, tag::none, tag::none, tag::min, tag::s64) \
  PTXLIB_CASE(red_max_u32, tag::none, tag::none, tag::max, tag::u32) \
  PTXLIB_CASE(red_max_s32, tag::none, tag::none, tag::max, tag::s32) \
  PTXLIB_CASE(red_max_u64, tag::none, tag::none, tag::max, tag::u64) \
  PTXLIB_CASE(red_max_s64, tag::none, tag::none, tag::max, tag::s64) \
  PTXLIB_CASE(red_inc_u32, tag::none, tag::none, tag::inc, tag::u32) \
  PTXLIB_CASE(red_dec_u32, tag::none, tag::none, tag::dec, tag::u32) \
  PTXLIB_CASE(red_and_b32, tag::none, tag::none, tag::and_, tag::b32) \
  PTXLIB_CASE(red_and_b64, tag::none, tag::none, tag::and_, tag::b64) \
  PTXLIB_CASE(red_or_b32, tag::none, tag::none, tag::or_, tag::b32) \
  PTXLIB_CASE(red_or_b64, tag::none, tag::none, tag::or_, tag::b64) \
  PTXLIB_CASE(red_xor_b32, tag::none, tag::none, tag::xor_, tag::b32) \
  PTXLIB_CASE(red_xor_b64, tag::none, tag::none, tag::xor_, tag::b64) \
  PTXLIB_CASE(red_relaxed_gpu_add_u32, tag::relaxed, tag::gpu, tag::add, tag::u32) \
  PTXLIB_CASE(red_relaxed_gpu_add_s32, tag::relaxed, tag::gpu, tag::add, tag::s32) \
  PTXLIB_CASE(red_relaxed_gpu_add_u64, tag::relaxed, tag::gpu, tag::add, tag::u64) \
  PTXLIB_CASE(red_relaxed_gpu_add_f32, tag::relaxed, tag::gpu, tag::add, tag::f32) \
  PTXLIB_CASE(red_relaxed_sys_add_u32, tag::relaxed, tag::sys, tag::add, tag::u32) \
  PTXLIB_CASE(red_relaxed_sys_add_s32, tag::relaxed, tag::sys, tag::add, tag::s32) \
  PTXLIB_CASE(red_relaxed_sys_add_u64, tag::relaxed, tag::sys, tag::add, tag::u64) \
  PTXLIB_CASE(red_relaxed_sys_add_f32, tag::relaxed, tag::sys, tag::add, tag::f32) \
  PTXLIB_CASE(red_relaxed_cta_add_u32, tag::relaxed, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(red_relaxed_cta_add_s32, tag::relaxed, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(red_relaxed_cluster_add_u32, tag::relaxed, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(red_relaxed_cluster_add_s32, tag::relaxed, tag::cluster, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_gpu_add_u32, tag::release, tag::gpu, tag::add, tag::u32) \
  PTXLIB_CASE(red_release_gpu_add_s32, tag::release, tag::gpu, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_gpu_add_u64, tag::release, tag::gpu, tag::add, tag::u64) \
  PTXLIB_CASE(red_release_gpu_add_f32, tag::release, tag::gpu, tag::add, tag::f32) \
  PTXLIB_CASE(red_release_sys_add_u32, tag::release, tag::sys, tag::add, tag::u32) \
  PTXLIB_CASE(red_release_sys_add_s32, tag::release, tag::sys, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_sys_add_u64, tag::release, tag::sys, tag::add, tag::u64) \
  PTXLIB_CASE(red_release_sys_add_f32, tag::release, tag::sys, tag::add, tag::f32) \
  PTXLIB_CASE(red_release_cta_add_u32, tag::release, tag::cta, tag::add, tag::u32) \
  PTXLIB_CASE(red_release_cta_add_s32, tag::release, tag::cta, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_cluster_add_u32, tag::release, tag::cluster, tag::add, tag::u32) \
  PTXLIB_CASE(red_release_cluster_add_s32, tag::release, tag::cluster, tag::add, tag::s32) \
  PTXLIB_CASE(red_release_gpu_and_b32, tag::release, tag::gpu, tag::and_, tag::b32) \
  PTXLIB_CASE(red_release_gpu_or_b32, tag::release, tag::gpu, tag::or_, tag::b32) \
  PTXLIB_CASE(red_release_sys_and_b32, tag::release, tag::sys, tag::and_, tag::b32) \
  PTXLIB_CASE(red_release_sys_or_b32, tag::release, tag::sys, tag::or_, tag::b32)
#endif
