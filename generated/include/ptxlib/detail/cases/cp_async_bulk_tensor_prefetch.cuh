// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_prefetch.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_prefetch chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_prefetch
#define PTXLIB_CASES_cp_async_bulk_tensor_prefetch \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_1d_L2_global, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_2d_L2_global, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_3d_L2_global, 3, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint, 3, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_4d_L2_global, 4, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint, 4, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_5d_L2_global, 5, tag::none) \
  PTXLIB_CASE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint, 5, tag::L2_cache_hint)
#endif
