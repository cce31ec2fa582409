// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_f64.cuh. Do not edit.
// The forms that the selector mma_sync_f64 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_f64
#define PTXLIB_CASES_mma_sync_f64 \
  PTXLIB_CASE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64, tag::m8n8k4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn, tag::m8n8k4, tag::rn) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz, tag::m8n8k4, tag::rz) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm, tag::m8n8k4, tag::rm) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp, tag::m8n8k4, tag::rp) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64, tag::m16n8k4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn, tag::m16n8k4, tag::rn) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz, tag::m16n8k4, tag::rz) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm, tag::m16n8k4, tag::rm) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp, tag::m16n8k4, tag::rp) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64, tag::m16n8k8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn, tag::m16n8k8, tag::rn) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz, tag::m16n8k8, tag::rz) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm, tag::m16n8k8, tag::rm) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp, tag::m16n8k8, tag::rp) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64, tag::m16n8k16, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn, tag::m16n8k16, tag::rn) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz, tag::m16n8k16, tag::rz) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm, tag::m16n8k16, tag::rm) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp, tag::m16n8k16, tag::rp)
#endif
