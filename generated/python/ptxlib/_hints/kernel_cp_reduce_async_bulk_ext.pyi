# Written by `catalog gen` as python/ptxlib/_hints/kernel_cp_reduce_async_bulk_ext.pyi. Do not edit.
from . import Cluster, Global, Shared, b64, u32

def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_inc_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_dec_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_inc_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_dec_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_inc_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_dec_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.4."
def cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_f32(dst: Global, src: Shared, size: u32, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into global memory.\n\nNeeds sm_90 and later, PTX 9.4."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
def cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32(dst: Cluster, src: Shared, size: u32, barrier: Cluster) -> None:
    "Starts combining `size` bytes of this CTA's shared memory into another CTA's.\n\nNeeds sm_90 and later, PTX 9.3."
