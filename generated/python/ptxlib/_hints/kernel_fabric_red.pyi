# Written by `catalog gen` as python/ptxlib/_hints/kernel_fabric_red.pyi. Do not edit.
from . import Shared, b64, u32, u64

def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(endpoint: u32, offset: u64, src: Shared, size: u32, barrier: Shared, policy: b64) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64(endpoint: u32, offset: u64, counter: u64, src: Shared, size: u32, barrier: Shared) -> None:
    "Starts combining `size` bytes of shared memory into a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.3."
