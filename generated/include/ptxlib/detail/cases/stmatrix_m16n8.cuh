// Written by `catalog gen` as include/ptxlib/detail/cases/stmatrix_m16n8.cuh. Do not edit.
// The forms that the selector stmatrix_m16n8 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_stmatrix_m16n8
#define PTXLIB_CASES_stmatrix_m16n8 \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x1_trans_shared_b8, 1, tag::shared) \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x1_trans_b8, 1, tag::none) \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x2_trans_shared_b8, 2, tag::shared) \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x2_trans_b8, 2, tag::none) \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x4_trans_shared_b8, 4, tag::shared) \
  PTXLIB_CASE(stmatrix_sync_aligned_m16n8_x4_trans_b8, 4, tag::none)
#endif
