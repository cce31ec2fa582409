// Written by `catalog gen` as include/ptxlib/detail/cases/ldmatrix_m8n16.cuh. Do not edit.
// The forms that the selector ldmatrix_m8n16 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_ldmatrix_m8n16
#define PTXLIB_CASES_ldmatrix_m8n16 \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32, 1, tag::b8x16_b6x16_p32, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64, 1, tag::b8x16_b4x16_p64, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32, 1, tag::b8x16_b6x16_p32, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64, 1, tag::b8x16_b4x16_p64, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32, 2, tag::b8x16_b6x16_p32, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64, 2, tag::b8x16_b4x16_p64, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32, 2, tag::b8x16_b6x16_p32, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64, 2, tag::b8x16_b4x16_p64, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32, 4, tag::b8x16_b6x16_p32, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64, 4, tag::b8x16_b4x16_p64, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32, 4, tag::b8x16_b6x16_p32, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64, 4, tag::b8x16_b4x16_p64, tag::none)
#endif
