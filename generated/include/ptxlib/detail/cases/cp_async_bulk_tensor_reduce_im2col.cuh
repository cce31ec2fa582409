// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_reduce_im2col.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_reduce_im2col chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_reduce_im2col
#define PTXLIB_CASES_cp_async_bulk_tensor_reduce_im2col \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group, 3, tag::add, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::add, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group, 3, tag::min, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::min, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group, 3, tag::max, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::max, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group, 3, tag::inc, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::inc, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group, 3, tag::dec, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::dec, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group, 3, tag::and_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::and_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group, 3, tag::or_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::or_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group, 3, tag::xor_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, 3, tag::xor_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group, 4, tag::add, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::add, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group, 4, tag::min, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::min, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group, 4, tag::max, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::max, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group, 4, tag::inc, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::inc, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group, 4, tag::dec, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::dec, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group, 4, tag::and_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::and_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group, 4, tag::or_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::or_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group, 4, tag::xor_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, 4, tag::xor_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group, 5, tag::add, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::add, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group, 5, tag::min, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::min, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group, 5, tag::max, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::max, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group, 5, tag::inc, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::inc, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group, 5, tag::dec, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::dec, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group, 5, tag::and_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::and_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group, 5, tag::or_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::or_, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group, 5, tag::xor_, tag::none) \
  PTXLIB_CASE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, 5, tag::xor_, tag::L2_cache_hint)
#endif
