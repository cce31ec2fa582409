// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sp_sync_fp4.cuh. Do not edit.
// The forms that the selector mma_sp_sync_fp4 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sp_sync_fp4
#define PTXLIB_CASES_mma_sp_sync_fp4 \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0, tag::mxf4, tag::none, tag::ue8m0) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, tag::mxf4, tag::scale_vec_2X, tag::ue8m0) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, tag::mxf4nvf4, tag::scale_vec_2X, tag::ue8m0) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue8m0, tag::mxf4nvf4, tag::scale_vec_4X, tag::ue8m0) \
  PTXLIB_CASE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3, tag::mxf4nvf4, tag::scale_vec_4X, tag::ue4m3)
#endif
