// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_fp8.cuh. Do not edit.
// The forms that the selector mma_sync_fp8 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_fp8
#define PTXLIB_CASES_mma_sync_fp8 \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16, tag::m16n8k16, tag::f16, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16, tag::m16n8k16, tag::f16, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16, tag::m16n8k16, tag::f16, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16, tag::m16n8k16, tag::f16, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32, tag::m16n8k16, tag::f32, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32, tag::m16n8k16, tag::f32, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32, tag::m16n8k16, tag::f32, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32, tag::m16n8k16, tag::f32, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16, tag::m16n8k32, tag::f16, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16, tag::m16n8k32, tag::f16, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16, tag::m16n8k32, tag::f16, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16, tag::m16n8k32, tag::f16, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32, tag::m16n8k32, tag::f32, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32, tag::m16n8k32, tag::f32, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32, tag::m16n8k32, tag::f32, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32, tag::m16n8k32, tag::f32, tag::e5m2, tag::e5m2)
#endif
