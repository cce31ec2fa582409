// Written by `catalog gen` as include/ptxlib/detail/cases/cp_async_bulk_tensor_load_cta_group.cuh. Do not edit.
// The forms that the selector cp_async_bulk_tensor_load_cta_group chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_cp_async_bulk_tensor_load_cta_group
#define PTXLIB_CASES_cp_async_bulk_tensor_load_cta_group \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, 1, tag::shared_cta, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 1, tag::shared_cta, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, 1, tag::shared_cluster, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 1, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, 2, tag::shared_cta, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 2, tag::shared_cta, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, 2, tag::shared_cluster, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 2, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, 3, tag::shared_cta, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 3, tag::shared_cta, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, 3, tag::shared_cluster, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 3, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, 4, tag::shared_cta, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 4, tag::shared_cta, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, 4, tag::shared_cluster, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 4, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, 5, tag::shared_cta, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 5, tag::shared_cta, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, 5, tag::shared_cluster, tag::none, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, 5, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, 1, tag::shared_cta, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 1, tag::shared_cta, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, 2, tag::shared_cta, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 2, tag::shared_cta, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, 3, tag::shared_cta, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 3, tag::shared_cta, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, 4, tag::shared_cta, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 4, tag::shared_cta, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, 5, tag::shared_cta, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 5, tag::shared_cta, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, 1, tag::shared_cluster, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 1, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, 2, tag::shared_cluster, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 2, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, 3, tag::shared_cluster, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 3, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, 4, tag::shared_cluster, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 4, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, 5, tag::shared_cluster, tag::none, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, 5, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, 1, tag::shared_cluster, tag::multicast_cluster, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, 1, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, 2, tag::shared_cluster, tag::multicast_cluster, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, 2, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, 3, tag::shared_cluster, tag::multicast_cluster, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, 3, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, 4, tag::shared_cluster, tag::multicast_cluster, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, 4, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, 5, tag::shared_cluster, tag::multicast_cluster, 1, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, 5, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, 1, tag::shared_cluster, tag::multicast_cluster, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, 1, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, 2, tag::shared_cluster, tag::multicast_cluster, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, 2, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, 3, tag::shared_cluster, tag::multicast_cluster, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, 3, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, 4, tag::shared_cluster, tag::multicast_cluster, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, 4, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, 5, tag::shared_cluster, tag::multicast_cluster, 2, tag::none) \
  PTXLIB_CASE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, 5, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint)
#endif
