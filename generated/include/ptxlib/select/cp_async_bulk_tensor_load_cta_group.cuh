// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_load_cta_group.cuh. Do not edit.
// cp_async_bulk_tensor_load_cta_group<dim, space, multicast, ctas, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// space: shared_cta shared_cluster
// multicast: none multicast_cluster
// ctas: 1 2
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_load_cta_group_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_load_cta_group_CUH

#include <ptxlib/cp_async_bulk_tensor_cta_group.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct multicast_cluster;
struct none;
struct shared_cluster;
struct shared_cta;
}

namespace detail {

template <int dim, class space, class multicast, int ctas, class hint>
struct select_cp_async_bulk_tensor_load_cta_group {
  static_assert(!same<select_cp_async_bulk_tensor_load_cta_group, select_cp_async_bulk_tensor_load_cta_group>,
                "ptxlib::cp_async_bulk_tensor_load_cta_group has no form for this combination of <dim, space, multicast, ctas, hint>");
};

template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cta, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cta, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cta, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cta, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cta, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cta, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cta, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cta, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cta, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cta, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::none, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::none, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cta, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cta, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cta, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cta, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cta, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cta, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cta, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cta, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cta, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cta, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::none, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::none, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::multicast_cluster, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::multicast_cluster, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::multicast_cluster, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::multicast_cluster, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::multicast_cluster, 1, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::multicast_cluster, 1, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::multicast_cluster, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<1, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::multicast_cluster, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<2, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::multicast_cluster, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<3, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::multicast_cluster, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<4, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::multicast_cluster, 2, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2) };
template <> struct select_cp_async_bulk_tensor_load_cta_group<5, tag::shared_cluster, tag::multicast_cluster, 2, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint) };

}  // namespace detail

template <int dim, class space, class multicast, int ctas, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_load_cta_group(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_load_cta_group<dim, space, multicast, ctas, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_load_cta_group<dim, space, multicast, ctas, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
