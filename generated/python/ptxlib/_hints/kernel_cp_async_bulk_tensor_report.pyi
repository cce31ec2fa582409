# Written by `catalog gen` as python/ptxlib/_hints/kernel_cp_async_bulk_tensor_report.pyi. Do not edit.
from . import Cluster, Generic, Regs, Shared, b32, s32

def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Shared) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(dst: Shared, tensor_map: Generic, coords: Regs[s32], barrier: Cluster) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading the box at `coords` from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(dst: Cluster, tensor_map: Generic, coords: Regs[s32], barrier: Cluster, cta_mask: b32) -> None:
    "Starts loading four chosen rows from a tensor into shared memory.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
