// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_b1.cuh. Do not edit.
// The forms that the selector mma_sync_b1 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_b1
#define PTXLIB_CASES_mma_sync_b1 \
  PTXLIB_CASE(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc, tag::m8n8k128, tag::and_) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc, tag::m8n8k128, tag::xor_) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc, tag::m16n8k128, tag::and_) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc, tag::m16n8k128, tag::xor_) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc, tag::m16n8k256, tag::and_) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc, tag::m16n8k256, tag::xor_)
#endif
