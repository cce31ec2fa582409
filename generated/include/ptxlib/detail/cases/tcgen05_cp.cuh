// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_cp.cuh. Do not edit.
// The forms that the selector tcgen05_cp chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_cp
#define PTXLIB_CASES_tcgen05_cp \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x256b, 1, tag::_128x256b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32, 1, tag::_128x256b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64, 1, tag::_128x256b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_4x256b, 1, tag::_4x256b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32, 1, tag::_4x256b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64, 1, tag::_4x256b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x128b, 1, tag::_128x128b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32, 1, tag::_128x128b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64, 1, tag::_128x128b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13, 1, tag::_64x128b, tag::warpx2_02_13, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32, 1, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64, 1, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23, 1, tag::_64x128b, tag::warpx2_01_23, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32, 1, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64, 1, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_32x128b_warpx4, 1, tag::_32x128b, tag::warpx4, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32, 1, tag::_32x128b, tag::warpx4, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64, 1, tag::_32x128b, tag::warpx4, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x256b, 2, tag::_128x256b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32, 2, tag::_128x256b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64, 2, tag::_128x256b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_4x256b, 2, tag::_4x256b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32, 2, tag::_4x256b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64, 2, tag::_4x256b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x128b, 2, tag::_128x128b, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32, 2, tag::_128x128b, tag::none, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64, 2, tag::_128x128b, tag::none, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13, 2, tag::_64x128b, tag::warpx2_02_13, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32, 2, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64, 2, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23, 2, tag::_64x128b, tag::warpx2_01_23, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32, 2, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64, 2, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b4x16_p64) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_32x128b_warpx4, 2, tag::_32x128b, tag::warpx4, tag::none) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32, 2, tag::_32x128b, tag::warpx4, tag::b8x16_b6x16_p32) \
  PTXLIB_CASE(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64, 2, tag::_32x128b, tag::warpx4, tag::b8x16_b4x16_p64)
#endif
