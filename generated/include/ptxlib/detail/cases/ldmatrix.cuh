// Written by `catalog gen` as include/ptxlib/detail/cases/ldmatrix.cuh. Do not edit.
// The forms that the selector ldmatrix chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_ldmatrix
#define PTXLIB_CASES_ldmatrix \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x1_shared_b16, 1, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16, 1, tag::trans) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x2_shared_b16, 2, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16, 2, tag::trans) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x4_shared_b16, 4, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16, 4, tag::trans)
#endif
