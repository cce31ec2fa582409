// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_prefetch_im2col.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_prefetch_im2col chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_prefetch_im2col
#define PTXLIB_CASES_cp_async_bulk_tensor_prefetch_im2col \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col, 3, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint, 3, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col, 4, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint, 4, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col, 5, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint, 5, tag::L2_cache_hint)
#endif
