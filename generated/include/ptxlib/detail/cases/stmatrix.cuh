// Written by `catalog gen` as include/ptxlib/detail/cases/stmatrix.cuh. Do not edit.
// The forms that the selector stmatrix chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_stmatrix
#define PTXLIB_CASES_stmatrix \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x1_shared_b16, 1, tag::none) \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x1_trans_shared_b16, 1, tag::trans) \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x2_shared_b16, 2, tag::none) \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x2_trans_shared_b16, 2, tag::trans) \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x4_shared_b16, 4, tag::none) \
  PTXLIB_CASE(stmatrix_sync_aligned_m8n8_x4_trans_shared_b16, 4, tag::trans)
#endif
