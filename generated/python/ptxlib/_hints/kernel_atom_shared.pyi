# Written by `catalog gen` as python/ptxlib/_hints/kernel_atom_shared.pyi. Do not edit.
from . import Cluster, Shared, b128, b16, b32, b64, bf16, bf16x2, f16, f16x2, f32, f64, s32, s64, u32, u64

def atom_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_u64(addr: Shared, value: u64) -> u64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_f32(addr: Shared, value: f32) -> f32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_f64(addr: Shared, value: f64) -> f64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_min_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_min_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_min_u64(addr: Shared, value: u64) -> u64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_min_s64(addr: Shared, value: s64) -> s64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_max_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_max_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_max_u64(addr: Shared, value: u64) -> u64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_max_s64(addr: Shared, value: s64) -> s64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_inc_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_dec_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_and_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_and_b64(addr: Shared, value: b64) -> b64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_or_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_or_b64(addr: Shared, value: b64) -> b64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_xor_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_xor_b64(addr: Shared, value: b64) -> b64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_exch_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_exch_b64(addr: Shared, value: b64) -> b64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_exch_b128(addr: Shared, value: b128) -> b128:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nold is a tuple of 2; value is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.3."
def atom_relaxed_cta_shared_add_u64(addr: Shared, value: u64) -> u64:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_add_f32(addr: Shared, value: f32) -> f32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_min_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_min_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_max_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_max_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_add_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_inc_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_and_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_or_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_exch_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_add_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_inc_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_and_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_or_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_exch_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_add_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_inc_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_and_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_or_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_exch_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_add_s32(addr: Shared, value: s32) -> s32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_inc_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_and_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_or_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_exch_b32(addr: Shared, value: b32) -> b32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cluster_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acquire_cluster_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_release_cluster_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acq_rel_cluster_shared_add_u32(addr: Shared, value: u32) -> u32:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_add_noftz_f16(addr: Shared, value: f16) -> f16:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_noftz_bf16(addr: Shared, value: bf16) -> bf16:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_add_noftz_f16x2(addr: Shared, value: f16x2) -> f16x2:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_add_noftz_bf16x2(addr: Shared, value: bf16x2) -> bf16x2:
    "Atomically combines `value` into this block's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_add_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_add_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_add_u64(addr: Cluster, value: u64) -> u64:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_add_f32(addr: Cluster, value: f32) -> f32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_min_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_min_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_max_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_max_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_inc_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_dec_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_and_b32(addr: Cluster, value: b32) -> b32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_or_b32(addr: Cluster, value: b32) -> b32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_xor_b32(addr: Cluster, value: b32) -> b32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_exch_b32(addr: Cluster, value: b32) -> b32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_relaxed_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_relaxed_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acquire_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acquire_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_release_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_release_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acq_rel_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> u32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acq_rel_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> s32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_relaxed_cluster_shared_cluster_add_f32(addr: Cluster, value: f32) -> f32:
    "Atomically combines `value` into the cluster's shared memory, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cas_b16(addr: Shared, expected: b16, desired: b16) -> b16:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_cas_b32(addr: Shared, expected: b32, desired: b32) -> b32:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_cas_b64(addr: Shared, expected: b64, desired: b64) -> b64:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_cas_b128(addr: Shared, expected: b128, desired: b128) -> b128:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nold is a tuple of 2; expected is a tuple of 2; desired is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.3."
def atom_relaxed_cta_shared_cas_b32(addr: Shared, expected: b32, desired: b32) -> b32:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_relaxed_cta_shared_cas_b64(addr: Shared, expected: b64, desired: b64) -> b64:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_cas_b32(addr: Shared, expected: b32, desired: b32) -> b32:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acquire_cta_shared_cas_b64(addr: Shared, expected: b64, desired: b64) -> b64:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_cas_b32(addr: Shared, expected: b32, desired: b32) -> b32:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_release_cta_shared_cas_b64(addr: Shared, expected: b64, desired: b64) -> b64:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_cas_b32(addr: Shared, expected: b32, desired: b32) -> b32:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_acq_rel_cta_shared_cas_b64(addr: Shared, expected: b64, desired: b64) -> b64:
    "Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_75 and later, PTX 6.3."
def atom_shared_cluster_cas_b32(addr: Cluster, expected: b32, desired: b32) -> b32:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_shared_cluster_cas_b64(addr: Cluster, expected: b64, desired: b64) -> b64:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_relaxed_cluster_shared_cluster_cas_b32(addr: Cluster, expected: b32, desired: b32) -> b32:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acquire_cluster_shared_cluster_cas_b32(addr: Cluster, expected: b32, desired: b32) -> b32:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_release_cluster_shared_cluster_cas_b32(addr: Cluster, expected: b32, desired: b32) -> b32:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
def atom_acq_rel_cluster_shared_cluster_cas_b32(addr: Cluster, expected: b32, desired: b32) -> b32:
    "Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value.\n\nNeeds sm_90 and later, PTX 7.8."
