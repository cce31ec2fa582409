// Written by `catalog gen` as include/ptxlib/detail/cases/ldmatrix_m16n16.cuh. Do not edit.
// The forms that the selector ldmatrix_m16n16 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_ldmatrix_m16n16
#define PTXLIB_CASES_ldmatrix_m16n16 \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8, 1, tag::b8, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32, 1, tag::b8x16_b6x16_p32, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64, 1, tag::b8x16_b4x16_p64, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_b8, 1, tag::b8, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32, 1, tag::b8x16_b6x16_p32, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64, 1, tag::b8x16_b4x16_p64, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8, 2, tag::b8, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32, 2, tag::b8x16_b6x16_p32, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64, 2, tag::b8x16_b4x16_p64, tag::shared) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_b8, 2, tag::b8, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32, 2, tag::b8x16_b6x16_p32, tag::none) \
  PTXLIB_CASE(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64, 2, tag::b8x16_b4x16_p64, tag::none)
#endif
