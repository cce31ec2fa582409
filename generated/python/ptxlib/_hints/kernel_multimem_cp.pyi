# Written by `catalog gen` as python/ptxlib/_hints/kernel_multimem_cp.pyi. Do not edit.
from . import Global, Shared, b16, u32

def multimem_cp_async_bulk_global_shared_cta_bulk_group(dst: Global, src: Shared, size: u32) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_async_bulk_global_shared_cta_bulk_group_cp_mask(dst: Global, src: Shared, size: u32, byte_mask: b16) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`.\n\nNeeds sm_100 and later, PTX 9.1."
def multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128(dst: Global, src: Shared, size: u32) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128(dst: Global, src: Shared, size: u32) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128(dst: Global, src: Shared, size: u32) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128(dst: Global, src: Shared, size: u32) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128(dst: Global, src: Shared, size: u32, byte_mask: b16) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_100 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128(dst: Global, src: Shared, size: u32, byte_mask: b16) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_100 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128(dst: Global, src: Shared, size: u32, byte_mask: b16) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_100 and later, PTX 9.3."
def multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128(dst: Global, src: Shared, size: u32, byte_mask: b16) -> None:
    "Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move atomically if it is `relaxed`.\n\nNeeds sm_100 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.3."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.4."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
def multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64(dst: Global, src: Shared, size: u32) -> None:
    "Starts combining `size` bytes into every GPU behind the multimem address `dst`.\n\nNeeds sm_90 and later, PTX 9.1."
