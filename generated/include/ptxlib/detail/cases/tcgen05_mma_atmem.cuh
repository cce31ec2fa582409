// Written by `catalog gen` as include/ptxlib/detail/cases/tcgen05_mma_atmem.cuh. Do not edit.
// The forms that the selector tcgen05_mma_atmem chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_tcgen05_mma_atmem
#define PTXLIB_CASES_tcgen05_mma_atmem \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_atmem, 1, tag::f16, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_atmem, 1, tag::f16, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_atmem, 1, tag::f16, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_atmem, 1, tag::f16, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_atmem, 1, tag::tf32, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_collector_a_fill_atmem, 1, tag::tf32, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_collector_a_use_atmem, 1, tag::tf32, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_collector_a_lastuse_atmem, 1, tag::tf32, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_atmem, 1, tag::f8f6f4, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_atmem, 1, tag::f8f6f4, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_atmem, 1, tag::f8f6f4, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem, 1, tag::f8f6f4, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_atmem, 1, tag::i8, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_collector_a_fill_atmem, 1, tag::i8, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_collector_a_use_atmem, 1, tag::i8, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_collector_a_lastuse_atmem, 1, tag::i8, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_atmem, 1, tag::ti16, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_collector_a_fill_atmem, 1, tag::ti16, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_collector_a_use_atmem, 1, tag::ti16, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_collector_a_lastuse_atmem, 1, tag::ti16, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_atmem, 2, tag::f16, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_atmem, 2, tag::f16, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_atmem, 2, tag::f16, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_atmem, 2, tag::f16, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_atmem, 2, tag::tf32, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_collector_a_fill_atmem, 2, tag::tf32, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_collector_a_use_atmem, 2, tag::tf32, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_collector_a_lastuse_atmem, 2, tag::tf32, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_atmem, 2, tag::f8f6f4, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_atmem, 2, tag::f8f6f4, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_atmem, 2, tag::f8f6f4, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem, 2, tag::f8f6f4, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_atmem, 2, tag::i8, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_collector_a_fill_atmem, 2, tag::i8, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_collector_a_use_atmem, 2, tag::i8, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_collector_a_lastuse_atmem, 2, tag::i8, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_atmem, 2, tag::ti16, tag::none, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_collector_a_fill_atmem, 2, tag::ti16, tag::collector_a_fill, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_collector_a_use_atmem, 2, tag::ti16, tag::collector_a_use, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_collector_a_lastuse_atmem, 2, tag::ti16, tag::collector_a_lastuse, tag::none) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_ashift_atmem, 1, tag::f16, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem, 1, tag::f16, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_ashift_atmem, 1, tag::tf32, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem, 1, tag::tf32, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_atmem, 1, tag::f8f6f4, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem, 1, tag::f8f6f4, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_ashift_atmem, 1, tag::i8, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem, 1, tag::i8, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_ashift_atmem, 1, tag::ti16, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem, 1, tag::ti16, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_ashift_atmem, 2, tag::f16, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem, 2, tag::f16, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_ashift_atmem, 2, tag::tf32, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem, 2, tag::tf32, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_atmem, 2, tag::f8f6f4, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem, 2, tag::f8f6f4, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_ashift_atmem, 2, tag::i8, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem, 2, tag::i8, tag::collector_a_lastuse, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_ashift_atmem, 2, tag::ti16, tag::none, tag::ashift) \
  PTXLIB_CASE(tcgen05_mma_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem, 2, tag::ti16, tag::collector_a_lastuse, tag::ashift)
#endif
