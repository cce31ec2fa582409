# Written by `catalog gen` as python/ptxlib/_hints/kernel_fabric_pullred.pyi. Do not edit.
from . import Shared, u32, u64

def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_f16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_bf16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e4m3_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e5m2_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_f16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_bf16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e4m3_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e5m2_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u64_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_bf16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f32_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100 and later, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e4m3_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e5m2_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_f16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
def fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_bf16_sync(dst: Shared, endpoint: u32, offset: u64, size: u32, barrier: Shared) -> None:
    "Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3."
