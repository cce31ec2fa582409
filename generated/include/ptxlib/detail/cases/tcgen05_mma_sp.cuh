// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_mma_sp.cuh. Do not edit.
// The forms that the selector tcgen05_mma_sp chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_mma_sp
#define PTXLIB_CASES_tcgen05_mma_sp \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f16, 1, tag::f16, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill, 1, tag::f16, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use, 1, tag::f16, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse, 1, tag::f16, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_tf32, 1, tag::tf32, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill, 1, tag::tf32, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use, 1, tag::tf32, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse, 1, tag::tf32, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4, 1, tag::f8f6f4, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill, 1, tag::f8f6f4, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use, 1, tag::f8f6f4, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse, 1, tag::f8f6f4, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_i8, 1, tag::i8, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill, 1, tag::i8, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use, 1, tag::i8, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse, 1, tag::i8, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_ti16, 1, tag::ti16, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill, 1, tag::ti16, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use, 1, tag::ti16, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse, 1, tag::ti16, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f16, 2, tag::f16, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill, 2, tag::f16, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use, 2, tag::f16, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse, 2, tag::f16, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_tf32, 2, tag::tf32, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill, 2, tag::tf32, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use, 2, tag::tf32, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse, 2, tag::tf32, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4, 2, tag::f8f6f4, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill, 2, tag::f8f6f4, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use, 2, tag::f8f6f4, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse, 2, tag::f8f6f4, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_i8, 2, tag::i8, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill, 2, tag::i8, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use, 2, tag::i8, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse, 2, tag::i8, tag::collector_a_lastuse) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_ti16, 2, tag::ti16, tag::none) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill, 2, tag::ti16, tag::collector_a_fill) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use, 2, tag::ti16, tag::collector_a_use) \
  PTXLIB_CASE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse, 2, tag::ti16, tag::collector_a_lastuse)
#endif
