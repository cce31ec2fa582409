// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_ld_16x32bx2_pack.cuh. Do not edit.
// The forms that the selector tcgen05_ld_16x32bx2_pack chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_ld_16x32bx2_pack
#define PTXLIB_CASES_tcgen05_ld_16x32bx2_pack \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32, 1) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32, 2) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32, 4) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32, 8) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32, 16) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32, 32) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32, 64) \
  PTXLIB_CASE(tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32, 128)
#endif
