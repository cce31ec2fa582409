// Written by `catalog gen` as include/ptxlib/detail/cases/ldmatrix_s4.cuh. Do not edit.
// The forms that the selector ldmatrix_s4 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_ldmatrix_s4
#define PTXLIB_CASES_ldmatrix_s4 \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4, 1, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_s8_s4, 1, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4, 2, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_s8_s4, 2, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4, 4, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_s8_s4, 4, tag::none)
#endif
