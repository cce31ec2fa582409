// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sp_sync_fp8.cuh. Do not edit.
// The forms that the selector mma_sp_sync_fp8 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sp_sync_fp8
#define PTXLIB_CASES_mma_sp_sync_fp8 \
  PTXLIB_CASE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, tag::sp, tag::f32, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, tag::sp, tag::f32, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, tag::sp, tag::f32, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, tag::sp, tag::f32, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, tag::sp_ordered_metadata, tag::f32, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, tag::sp_ordered_metadata, tag::f32, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, tag::sp_ordered_metadata, tag::f32, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, tag::sp_ordered_metadata, tag::f32, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16, tag::sp_ordered_metadata, tag::f16, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16, tag::sp_ordered_metadata, tag::f16, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16, tag::sp_ordered_metadata, tag::f16, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16, tag::sp_ordered_metadata, tag::f16, tag::e5m2, tag::e5m2)
#endif
