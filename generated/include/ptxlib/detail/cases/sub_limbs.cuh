// Written by `catalog gen` as include/ptxlib/detail/cases/sub_limbs.cuh. Do not edit.
// The forms that the selector sub_limbs chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_sub_limbs
#define PTXLIB_CASES_sub_limbs \
  PTXLIB_CASE(sub_cc_u32_x2, 2, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x3, 3, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x4, 4, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x5, 5, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x6, 6, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x7, 7, tag::u32) \
  PTXLIB_CASE(sub_cc_u32_x8, 8, tag::u32) \
  PTXLIB_CASE(sub_cc_u64_x2, 2, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x3, 3, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x4, 4, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x5, 5, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x6, 6, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x7, 7, tag::u64) \
  PTXLIB_CASE(sub_cc_u64_x8, 8, tag::u64)
#endif
