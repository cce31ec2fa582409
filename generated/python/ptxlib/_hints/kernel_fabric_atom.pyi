# Written by `catalog gen` as python/ptxlib/_hints/kernel_fabric_atom.pyi. Do not edit.
from . import Shared, b64, u32, u64

def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b128(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b128(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16x2(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts an atomic update of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b128(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b32(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b64(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
def fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b128(endpoint: u32, offset: u64, old: Shared, src: Shared, barrier: Shared, policy: b64) -> None:
    "Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint.\n\nNeeds sm_100 and later, PTX 9.4."
