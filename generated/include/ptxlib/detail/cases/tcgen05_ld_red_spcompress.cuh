// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_ld_red_spcompress.cuh. Do not edit.
// The forms that the selector tcgen05_ld_red_spcompress chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_ld_red_spcompress
#define PTXLIB_CASES_tcgen05_ld_red_spcompress \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, 4, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2, 4, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, 4, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2, 4, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, 4, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2, 4, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, 4, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2, 4, tag::max, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, 8, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2, 8, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, 8, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2, 8, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, 8, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2, 8, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, 8, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2, 8, tag::max, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, 16, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2, 16, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, 16, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2, 16, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, 16, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2, 16, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, 16, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2, 16, tag::max, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, 32, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2, 32, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, 32, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2, 32, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, 32, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2, 32, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, 32, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2, 32, tag::max, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, 64, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2, 64, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, 64, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2, 64, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, 64, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2, 64, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, 64, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2, 64, tag::max, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, 128, tag::min, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2, 128, tag::min, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, 128, tag::min, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2, 128, tag::min, tag::abs, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, 128, tag::max, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2, 128, tag::max, tag::none, tag::NaN) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, 128, tag::max, tag::abs, tag::none) \
  PTXLIB_CASE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2, 128, tag::max, tag::abs, tag::NaN)
#endif
