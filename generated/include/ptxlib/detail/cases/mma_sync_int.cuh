// Written by `catalog gen` as include/ptxlib/detail/cases/mma_sync_int.cuh. Do not edit.
// The forms that the selector mma_sync_int chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_mma_sync_int
#define PTXLIB_CASES_mma_sync_int \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32, tag::m8n8k16, tag::s8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32, tag::m8n8k16, tag::s8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32, tag::m8n8k16, tag::u8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32, tag::m8n8k16, tag::u8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32, tag::m8n8k16, tag::s8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32, tag::m8n8k16, tag::s8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32, tag::m8n8k16, tag::u8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32, tag::m8n8k16, tag::u8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32, tag::m16n8k16, tag::s8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32, tag::m16n8k16, tag::s8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32, tag::m16n8k16, tag::u8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32, tag::m16n8k16, tag::u8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32, tag::m16n8k16, tag::s8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32, tag::m16n8k16, tag::s8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32, tag::m16n8k16, tag::u8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32, tag::m16n8k16, tag::u8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, tag::m16n8k32, tag::s8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, tag::m16n8k32, tag::s8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, tag::m16n8k32, tag::u8, tag::s8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, tag::m16n8k32, tag::u8, tag::u8, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, tag::m16n8k32, tag::s8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, tag::m16n8k32, tag::s8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, tag::m16n8k32, tag::u8, tag::s8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, tag::m16n8k32, tag::u8, tag::u8, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32, tag::m8n8k32, tag::s4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32, tag::m8n8k32, tag::s4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32, tag::m8n8k32, tag::u4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32, tag::m8n8k32, tag::u4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32, tag::m8n8k32, tag::s4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32, tag::m8n8k32, tag::s4, tag::u4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32, tag::m8n8k32, tag::u4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32, tag::m8n8k32, tag::u4, tag::u4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32, tag::m16n8k32, tag::s4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32, tag::m16n8k32, tag::s4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32, tag::m16n8k32, tag::u4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32, tag::m16n8k32, tag::u4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32, tag::m16n8k32, tag::s4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32, tag::m16n8k32, tag::s4, tag::u4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32, tag::m16n8k32, tag::u4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32, tag::m16n8k32, tag::u4, tag::u4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, tag::m16n8k64, tag::s4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, tag::m16n8k64, tag::s4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, tag::m16n8k64, tag::u4, tag::s4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, tag::m16n8k64, tag::u4, tag::u4, tag::none) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, tag::m16n8k64, tag::s4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, tag::m16n8k64, tag::s4, tag::u4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, tag::m16n8k64, tag::u4, tag::s4, tag::satfinite) \
  PTXLIB_CASE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, tag::m16n8k64, tag::u4, tag::u4, tag::satfinite)
#endif
