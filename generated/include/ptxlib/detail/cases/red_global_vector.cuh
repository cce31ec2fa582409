// Written by `catalog gen` as include/ptxlib/detail/cases/red_global_vector.cuh. Do not edit.
// The forms that the selector red_global_vector chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_red_global_vector
#define PTXLIB_CASES_red_global_vector \
  PTXLIB_CASE(red_global_add_v4_f32, tag::none, tag::none, tag::add, 4, tag::f32) \
  PTXLIB_CASE(red_global_add_v2_f32, tag::none, tag::none, tag::add, 2, tag::f32) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_v2_f32, tag::relaxed, tag::gpu, tag::add, 2, tag::f32) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_v4_f32, tag::relaxed, tag::gpu, tag::add, 4, tag::f32) \
  PTXLIB_CASE(red_relaxed_sys_global_add_v2_f32, tag::relaxed, tag::sys, tag::add, 2, tag::f32) \
  PTXLIB_CASE(red_relaxed_sys_global_add_v4_f32, tag::relaxed, tag::sys, tag::add, 4, tag::f32) \
  PTXLIB_CASE(red_release_gpu_global_add_v2_f32, tag::release, tag::gpu, tag::add, 2, tag::f32) \
  PTXLIB_CASE(red_release_gpu_global_add_v4_f32, tag::release, tag::gpu, tag::add, 4, tag::f32) \
  PTXLIB_CASE(red_release_sys_global_add_v2_f32, tag::release, tag::sys, tag::add, 2, tag::f32) \
  PTXLIB_CASE(red_release_sys_global_add_v4_f32, tag::release, tag::sys, tag::add, 4, tag::f32) \
  PTXLIB_CASE(red_global_add_noftz_v4_f16x2, tag::none, tag::none, tag::add, 4, tag::f16x2) \
  PTXLIB_CASE(red_global_add_noftz_v4_bf16x2, tag::none, tag::none, tag::add, 4, tag::bf16x2) \
  PTXLIB_CASE(red_global_add_noftz_v2_f16, tag::none, tag::none, tag::add, 2, tag::f16) \
  PTXLIB_CASE(red_global_add_noftz_v2_bf16, tag::none, tag::none, tag::add, 2, tag::bf16) \
  PTXLIB_CASE(red_global_add_noftz_v4_f16, tag::none, tag::none, tag::add, 4, tag::f16) \
  PTXLIB_CASE(red_global_add_noftz_v4_bf16, tag::none, tag::none, tag::add, 4, tag::bf16) \
  PTXLIB_CASE(red_global_add_noftz_v8_f16, tag::none, tag::none, tag::add, 8, tag::f16) \
  PTXLIB_CASE(red_global_add_noftz_v8_bf16, tag::none, tag::none, tag::add, 8, tag::bf16) \
  PTXLIB_CASE(red_global_add_noftz_v2_f16x2, tag::none, tag::none, tag::add, 2, tag::f16x2) \
  PTXLIB_CASE(red_global_add_noftz_v2_bf16x2, tag::none, tag::none, tag::add, 2, tag::bf16x2) \
  PTXLIB_CASE(red_global_min_noftz_v2_f16, tag::none, tag::none, tag::min, 2, tag::f16) \
  PTXLIB_CASE(red_global_min_noftz_v2_bf16, tag::none, tag::none, tag::min, 2, tag::bf16) \
  PTXLIB_CASE(red_global_min_noftz_v4_f16, tag::none, tag::none, tag::min, 4, tag::f16) \
  PTXLIB_CASE(red_global_min_noftz_v4_bf16, tag::none, tag::none, tag::min, 4, tag::bf16) \
  PTXLIB_CASE(red_global_min_noftz_v8_f16, tag::none, tag::none, tag::min, 8, tag::f16) \
  PTXLIB_CASE(red_global_min_noftz_v8_bf16, tag::none, tag::none, tag::min, 8, tag::bf16) \
  PTXLIB_CASE(red_global_min_noftz_v2_f16x2, tag::none, tag::none, tag::min, 2, tag::f16x2) \
  PTXLIB_CASE(red_global_min_noftz_v2_bf16x2, tag::none, tag::none, tag::min, 2, tag::bf16x2) \
  PTXLIB_CASE(red_global_min_noftz_v4_f16x2, tag::none, tag::none, tag::min, 4, tag::f16x2) \
  PTXLIB_CASE(red_global_min_noftz_v4_bf16x2, tag::none, tag::none, tag::min, 4, tag::bf16x2) \
  PTXLIB_CASE(red_global_max_noftz_v2_f16, tag::none, tag::none, tag::max, 2, tag::f16) \
  PTXLIB_CASE(red_global_max_noftz_v2_bf16, tag::none, tag::none, tag::max, 2, tag::bf16) \
  PTXLIB_CASE(red_global_max_noftz_v4_f16, tag::none, tag::none, tag::max, 4, tag::f16) \
  PTXLIB_CASE(red_global_max_noftz_v4_bf16, tag::none, tag::none, tag::max, 4, tag::bf16) \
  PTXLIB_CASE(red_global_max_noftz_v8_f16, tag::none, tag::none, tag::max, 8, tag::f16) \
  PTXLIB_CASE(red_global_max_noftz_v8_bf16, tag::none, tag::none, tag::max, 8, tag::bf16) \
  PTXLIB_CASE(red_global_max_noftz_v2_f16x2, tag::none, tag::none, tag::max, 2, tag::f16x2) \
  PTXLIB_CASE(red_global_max_noftz_v2_bf16x2, tag::none, tag::none, tag::max, 2, tag::bf16x2) \
  PTXLIB_CASE(red_global_max_noftz_v4_f16x2, tag::none, tag::none, tag::max, 4, tag::f16x2) \
  PTXLIB_CASE(red_global_max_noftz_v4_bf16x2, tag::none, tag::none, tag::max, 4, tag::bf16x2) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_noftz_v2_f16x2, tag::relaxed, tag::gpu, tag::add, 2, tag::f16x2) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_noftz_v2_bf16x2, tag::relaxed, tag::gpu, tag::add, 2, tag::bf16x2) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_noftz_v4_f16x2, tag::relaxed, tag::gpu, tag::add, 4, tag::f16x2) \
  PTXLIB_CASE(red_relaxed_gpu_global_add_noftz_v4_bf16x2, tag::relaxed, tag::gpu, tag::add, 4, tag::bf16x2) \
  PTXLIB_CASE(red_relaxed_sys_global_add_noftz_v2_f16x2, tag::relaxed, tag::sys, tag::add, 2, tag::f16x2) \
  PTXLIB_CASE(red_relaxed_sys_global_add_noftz_v2_bf16x2, tag::relaxed, tag::sys, tag::add, 2, tag::bf16x2) \
  PTXLIB_CASE(red_relaxed_sys_global_add_noftz_v4_f16x2, tag::relaxed, tag::sys, tag::add, 4, tag::f16x2) \
  PTXLIB_CASE(red_relaxed_sys_global_add_noftz_v4_bf16x2, tag::relaxed, tag::sys, tag::add, 4, tag::bf16x2) \
  PTXLIB_CASE(red_release_gpu_global_add_noftz_v2_f16x2, tag::release, tag::gpu, tag::add, 2, tag::f16x2) \
  PTXLIB_CASE(red_release_gpu_global_add_noftz_v2_bf16x2, tag::release, tag::gpu, tag::add, 2, tag::bf16x2) \
  PTXLIB_CASE(red_release_gpu_global_add_noftz_v4_f16x2, tag::release, tag::gpu, tag::add, 4, tag::f16x2) \
  PTXLIB_CASE(red_release_gpu_global_add_noftz_v4_bf16x2, tag::release, tag::gpu, tag::add, 4, tag::bf16x2) \
  PTXLIB_CASE(red_release_sys_global_add_noftz_v2_f16x2, tag::release, tag::sys, tag::add, 2, tag::f16x2) \
  PTXLIB_CASE(red_release_sys_global_add_noftz_v2_bf16x2, tag::release, tag::sys, tag::add, 2, tag::bf16x2) \
  PTXLIB_CASE(red_release_sys_global_add_noftz_v4_f16x2, tag::release, tag::sys, tag::add, 4, tag::f16x2) \
  PTXLIB_CASE(red_release_sys_global_add_noftz_v4_bf16x2, tag::release, tag::sys, tag::add, 4, tag::bf16x2)
#endif
