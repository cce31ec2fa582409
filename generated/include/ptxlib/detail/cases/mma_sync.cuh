// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync.cuh. Do not edit.
// The forms that the selector mma_sync chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync
#define PTXLIB_CASES_mma_sync \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16, tag::m16n8k8, tag::f16, tag::f16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32, tag::m16n8k8, tag::f32, tag::f16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32, tag::m16n8k8, tag::f32, tag::bf16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, tag::m16n8k16, tag::f16, tag::f16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, tag::m16n8k16, tag::f32, tag::f16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, tag::m16n8k16, tag::f32, tag::bf16) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32, tag::m16n8k4, tag::f32, tag::tf32) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, tag::m16n8k8, tag::f32, tag::tf32)
#endif
