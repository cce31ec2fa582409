// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_st.cuh. Do not edit.
// The forms that the selector tcgen05_st chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_st
#define PTXLIB_CASES_tcgen05_st \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x1_b32, tag::_32x32b, 1) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x2_b32, tag::_32x32b, 2) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x4_b32, tag::_32x32b, 4) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x8_b32, tag::_32x32b, 8) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x16_b32, tag::_32x32b, 16) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x32_b32, tag::_32x32b, 32) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x1_b32, tag::_16x64b, 1) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x2_b32, tag::_16x64b, 2) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x4_b32, tag::_16x64b, 4) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x8_b32, tag::_16x64b, 8) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x16_b32, tag::_16x64b, 16) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x32_b32, tag::_16x64b, 32) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x1_b32, tag::_16x128b, 1) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x2_b32, tag::_16x128b, 2) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x4_b32, tag::_16x128b, 4) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x8_b32, tag::_16x128b, 8) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x16_b32, tag::_16x128b, 16) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x32_b32, tag::_16x128b, 32) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x1_b32, tag::_16x256b, 1) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x2_b32, tag::_16x256b, 2) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x4_b32, tag::_16x256b, 4) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x8_b32, tag::_16x256b, 8) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x16_b32, tag::_16x256b, 16) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x256b_x32_b32, tag::_16x256b, 32) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x64_b32, tag::_32x32b, 64) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_32x32b_x128_b32, tag::_32x32b, 128) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x64_b32, tag::_16x64b, 64) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x64b_x128_b32, tag::_16x64b, 128) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x128b_x64_b32, tag::_16x128b, 64)
#endif
