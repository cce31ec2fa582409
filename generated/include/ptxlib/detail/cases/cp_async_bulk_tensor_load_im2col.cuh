// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_load_im2col.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_load_im2col chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_load_im2col
#define PTXLIB_CASES_cp_async_bulk_tensor_load_im2col \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, 3, tag::shared_cta, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 3, tag::shared_cta, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, 3, tag::shared_cluster, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 3, tag::shared_cluster, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, 4, tag::shared_cta, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 4, tag::shared_cta, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, 4, tag::shared_cluster, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 4, tag::shared_cluster, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, 5, tag::shared_cta, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 5, tag::shared_cta, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, 5, tag::shared_cluster, tag::none, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, 5, tag::shared_cluster, tag::none, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, 3, tag::shared_cluster, tag::multicast_cluster, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, 3, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, 4, tag::shared_cluster, tag::multicast_cluster, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, 4, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, 5, tag::shared_cluster, tag::multicast_cluster, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, 5, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint)
#endif
