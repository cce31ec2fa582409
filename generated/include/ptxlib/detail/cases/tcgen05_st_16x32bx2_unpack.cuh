// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_st_16x32bx2_unpack.cuh. Do not edit.
// The forms that the selector tcgen05_st_16x32bx2_unpack chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_st_16x32bx2_unpack
#define PTXLIB_CASES_tcgen05_st_16x32bx2_unpack \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32, 1) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32, 2) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32, 4) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32, 8) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32, 16) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32, 32) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32, 64) \
  PTXLIB_CASE(tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32, 128)
#endif
