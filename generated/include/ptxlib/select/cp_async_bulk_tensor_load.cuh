// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_load.cuh. Do not edit.
// cp_async_bulk_tensor_load<dim, space, multicast, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// space: shared_cta shared_cluster
// multicast: none multicast_cluster
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_load_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_load_CUH

#include <ptxlib/cp_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct multicast_cluster;
struct none;
struct shared_cluster;
struct shared_cta;
}

namespace detail {

template <int dim, class space, class multicast, class hint>
struct select_cp_async_bulk_tensor_load {
  static_assert(!same<select_cp_async_bulk_tensor_load, select_cp_async_bulk_tensor_load>,
                "ptxlib::cp_async_bulk_tensor_load has no form for this combination of <dim, space, multicast, hint>");
};

template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cta, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cta, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cluster, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cluster, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cta, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cta, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cluster, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cluster, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cta, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cta, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cluster, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cluster, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cta, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cta, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cluster, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cluster, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cta, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cta, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cluster, tag::none, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cluster, tag::none, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cluster, tag::multicast_cluster, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster) };
template <> struct select_cp_async_bulk_tensor_load<1, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cluster, tag::multicast_cluster, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster) };
template <> struct select_cp_async_bulk_tensor_load<2, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cluster, tag::multicast_cluster, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster) };
template <> struct select_cp_async_bulk_tensor_load<3, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cluster, tag::multicast_cluster, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster) };
template <> struct select_cp_async_bulk_tensor_load<4, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cluster, tag::multicast_cluster, tag::none> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster) };
template <> struct select_cp_async_bulk_tensor_load<5, tag::shared_cluster, tag::multicast_cluster, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint) };

}  // namespace detail

template <int dim, class space, class multicast, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_load(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_load<dim, space, multicast, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_load<dim, space, multicast, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
