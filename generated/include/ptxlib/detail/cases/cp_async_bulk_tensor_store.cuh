// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_store.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_store chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_store
#define PTXLIB_CASES_cp_async_bulk_tensor_store \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group, 3, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint, 3, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group, 4, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint, 4, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group, 5, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint, 5, tag::L2_cache_hint)
#endif
