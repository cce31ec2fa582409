# Written by `catalog gen` as python/ptxlib/_hints/kernel_mbarrier_multicast.pyi. Do not edit.
from . import Cluster, b32, u32

def mbarrier_expect_tx_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_complete_tx_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Counts `bytes` as delivered, as a finished copy would, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_complete_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Counts `bytes` as delivered, as a finished copy would, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count(barrier: Cluster, count: u32, cta_mask: b32) -> None:
    "Arrives once, or `count` times, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_expect_tx_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_expect_tx_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(barrier: Cluster, bytes: u32, cta_mask: b32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
