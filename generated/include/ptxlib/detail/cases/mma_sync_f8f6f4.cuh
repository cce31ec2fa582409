// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_f8f6f4.cuh. Do not edit.
// The forms that the selector mma_sync_f8f6f4 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_f8f6f4
#define PTXLIB_CASES_mma_sync_f8f6f4 \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, tag::f16, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, tag::f16, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16, tag::f16, tag::e4m3, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, tag::f16, tag::e4m3, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, tag::f16, tag::e4m3, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, tag::f16, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, tag::f16, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, tag::f16, tag::e5m2, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16, tag::f16, tag::e5m2, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, tag::f16, tag::e5m2, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16, tag::f16, tag::e3m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, tag::f16, tag::e3m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, tag::f16, tag::e3m2, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, tag::f16, tag::e3m2, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, tag::f16, tag::e3m2, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, tag::f16, tag::e2m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16, tag::f16, tag::e2m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, tag::f16, tag::e2m3, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, tag::f16, tag::e2m3, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16, tag::f16, tag::e2m3, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, tag::f16, tag::e2m1, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, tag::f16, tag::e2m1, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, tag::f16, tag::e2m1, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16, tag::f16, tag::e2m1, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, tag::f16, tag::e2m1, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, tag::f32, tag::e4m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, tag::f32, tag::e4m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, tag::f32, tag::e4m3, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32, tag::f32, tag::e4m3, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, tag::f32, tag::e4m3, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, tag::f32, tag::e5m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32, tag::f32, tag::e5m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, tag::f32, tag::e5m2, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, tag::f32, tag::e5m2, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32, tag::f32, tag::e5m2, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, tag::f32, tag::e3m2, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, tag::f32, tag::e3m2, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32, tag::f32, tag::e3m2, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, tag::f32, tag::e3m2, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, tag::f32, tag::e3m2, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32, tag::f32, tag::e2m3, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, tag::f32, tag::e2m3, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, tag::f32, tag::e2m3, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, tag::f32, tag::e2m3, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, tag::f32, tag::e2m3, tag::e2m1) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, tag::f32, tag::e2m1, tag::e4m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32, tag::f32, tag::e2m1, tag::e5m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, tag::f32, tag::e2m1, tag::e3m2) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, tag::f32, tag::e2m1, tag::e2m3) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32, tag::f32, tag::e2m1, tag::e2m1)
#endif
