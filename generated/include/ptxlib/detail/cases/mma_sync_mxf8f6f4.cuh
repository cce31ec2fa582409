// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_mxf8f6f4.cuh. Do not edit.
// The forms that the selector mma_sync_mxf8f6f4 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_mxf8f6f4
#define PTXLIB_CASES_mma_sync_mxf8f6f4 \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0, tag::e4m3, tag::e4m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0, tag::e4m3, tag::e5m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0, tag::e4m3, tag::e3m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0, tag::e4m3, tag::e2m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0, tag::e4m3, tag::e2m1, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0, tag::e5m2, tag::e4m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0, tag::e5m2, tag::e5m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0, tag::e5m2, tag::e3m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0, tag::e5m2, tag::e2m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0, tag::e5m2, tag::e2m1, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0, tag::e3m2, tag::e4m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0, tag::e3m2, tag::e5m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0, tag::e3m2, tag::e3m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0, tag::e3m2, tag::e2m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0, tag::e3m2, tag::e2m1, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0, tag::e2m3, tag::e4m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0, tag::e2m3, tag::e5m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0, tag::e2m3, tag::e3m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0, tag::e2m3, tag::e2m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0, tag::e2m3, tag::e2m1, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0, tag::e2m1, tag::e4m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0, tag::e2m1, tag::e5m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0, tag::e2m1, tag::e3m2, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0, tag::e2m1, tag::e2m3, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0, tag::e2m1, tag::e2m1, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0, tag::e4m3, tag::e4m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0, tag::e4m3, tag::e5m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0, tag::e4m3, tag::e3m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0, tag::e4m3, tag::e2m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0, tag::e4m3, tag::e2m1, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0, tag::e5m2, tag::e4m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0, tag::e5m2, tag::e5m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0, tag::e5m2, tag::e3m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0, tag::e5m2, tag::e2m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0, tag::e5m2, tag::e2m1, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0, tag::e3m2, tag::e4m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0, tag::e3m2, tag::e5m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0, tag::e3m2, tag::e3m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0, tag::e3m2, tag::e2m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0, tag::e3m2, tag::e2m1, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0, tag::e2m3, tag::e4m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0, tag::e2m3, tag::e5m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0, tag::e2m3, tag::e3m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0, tag::e2m3, tag::e2m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0, tag::e2m3, tag::e2m1, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0, tag::e2m1, tag::e4m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0, tag::e2m1, tag::e5m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0, tag::e2m1, tag::e3m2, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0, tag::e2m1, tag::e2m3, tag::scale_vec_1X) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0, tag::e2m1, tag::e2m1, tag::scale_vec_1X)
#endif
