# Written by `catalog gen` as python/ptxlib/_hints/kernel_red_shared.pyi. Do not edit.
from . import Cluster, Shared, b32, b64, bf16, bf16x2, f16, f16x2, f32, f64, s32, s64, u32, u64

def red_shared_add_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_u64(addr: Shared, value: u64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_f32(addr: Shared, value: f32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_f64(addr: Shared, value: f64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_min_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_min_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_min_u64(addr: Shared, value: u64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_min_s64(addr: Shared, value: s64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_max_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_max_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_max_u64(addr: Shared, value: u64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_max_s64(addr: Shared, value: s64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_inc_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_dec_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_and_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_and_b64(addr: Shared, value: b64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_or_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_or_b64(addr: Shared, value: b64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_xor_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_xor_b64(addr: Shared, value: b64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_add_u64(addr: Shared, value: u64) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_add_f32(addr: Shared, value: f32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_min_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_min_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_max_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_max_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_add_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_add_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_and_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cta_shared_or_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_relaxed_cluster_shared_add_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_release_cta_shared_add_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_release_cta_shared_add_s32(addr: Shared, value: s32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_release_cta_shared_and_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_release_cta_shared_or_b32(addr: Shared, value: b32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_release_cluster_shared_add_u32(addr: Shared, value: u32) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_add_noftz_f16(addr: Shared, value: f16) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_noftz_bf16(addr: Shared, value: bf16) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_add_noftz_f16x2(addr: Shared, value: f16x2) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_75 and later, PTX 6.3."
def red_shared_add_noftz_bf16x2(addr: Shared, value: bf16x2) -> None:
    "Atomically combines `value` into this block's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_add_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_add_s32(addr: Cluster, value: s32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_add_u64(addr: Cluster, value: u64) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_add_f32(addr: Cluster, value: f32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_min_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_min_s32(addr: Cluster, value: s32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_max_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_max_s32(addr: Cluster, value: s32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_inc_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_dec_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_and_b32(addr: Cluster, value: b32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_or_b32(addr: Cluster, value: b32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_shared_cluster_xor_b32(addr: Cluster, value: b32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_relaxed_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_relaxed_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_release_cluster_shared_cluster_add_u32(addr: Cluster, value: u32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_release_cluster_shared_cluster_add_s32(addr: Cluster, value: s32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
def red_relaxed_cluster_shared_cluster_add_f32(addr: Cluster, value: f32) -> None:
    "Atomically combines `value` into the cluster's shared memory.\n\nNeeds sm_90 and later, PTX 7.8."
