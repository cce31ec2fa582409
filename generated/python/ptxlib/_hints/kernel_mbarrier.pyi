# Written by `catalog gen` as python/ptxlib/_hints/kernel_mbarrier.pyi. Do not edit.
from . import Cluster, Shared, b64, pred, u32

def mbarrier_init_shared_cta_b64(barrier: Shared, count: u32) -> None:
    "Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_init_shared_cta_b64_guarded(barrier: Shared, count: u32, guard: pred) -> None:
    "Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_inval_shared_cta_b64(barrier: Shared) -> None:
    "Ends a barrier's life, so that its memory can be reused.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_expect_tx_shared_cta_b64(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_expect_tx_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_expect_tx_relaxed_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the current phase waits for, without arriving.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_complete_tx_shared_cta_b64(barrier: Shared, bytes: u32) -> None:
    "Counts `bytes` as delivered, as a finished copy would.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_complete_tx_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Counts `bytes` as delivered, as a finished copy would.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_complete_tx_relaxed_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> None:
    "Counts `bytes` as delivered, as a finished copy would.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Counts `bytes` as delivered, as a finished copy would.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_shared_cta_b64_sink_guarded(barrier: Shared, guard: pred) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_arrive_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_arrive_release_cluster_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_relaxed_cta_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cta_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cta_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cta_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_shared_cluster_b64_guarded(barrier: Cluster, guard: pred) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cluster_b64_guarded(barrier: Cluster, guard: pred) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_release_cluster_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_relaxed_cta_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cta_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_relaxed_cluster_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_shared_cta_b64_sink_guarded(barrier: Shared, bytes: u32, guard: pred) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_shared_cluster_b64_guarded(barrier: Cluster, bytes: u32, guard: pred) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_noComplete_shared_cta_b64(barrier: Shared, count: u32) -> b64:
    "Arrives `count` times, which must not complete the phase.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_noComplete_shared_cta_b64_sink(barrier: Shared, count: u32) -> None:
    "Arrives `count` times, which must not complete the phase.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_drop_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_drop_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_arrive_drop_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_arrive_drop_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_arrive_drop_release_cluster_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_release_cluster_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_release_cluster_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_release_cluster_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_relaxed_cta_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64(barrier: Shared) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_sink(barrier: Shared) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count(barrier: Shared, count: u32) -> b64:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count_sink(barrier: Shared, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_release_cluster_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_release_cluster_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64(barrier: Cluster) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64_count(barrier: Cluster, count: u32) -> None:
    "Arrives once, or `count` times, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64(barrier: Shared, bytes: u32) -> b64:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64_sink(barrier: Shared, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64(barrier: Cluster, bytes: u32) -> None:
    "Adds `bytes` to what the phase waits for, then arrives once, and drops out.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_arrive_drop_noComplete_shared_cta_b64(barrier: Shared, count: u32) -> b64:
    "Arrives `count` times, which must not complete the phase, and drops out.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_test_wait_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_test_wait_acquire_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_test_wait_relaxed_cta_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_relaxed_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_acquire_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_relaxed_cta_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_parity_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_parity_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_test_wait_acquire_cluster_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_test_wait_relaxed_cta_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_relaxed_cluster_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_shared_cta_b64_time_hint_loop(barrier: Shared, state: b64, time_hint: u32) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_acquire_cluster_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint_loop(barrier: Shared, state: b64, time_hint: u32) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_relaxed_cta_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint_loop(barrier: Shared, state: b64, time_hint: u32) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cluster_shared_cta_b64_loop(barrier: Shared, state: b64) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint_loop(barrier: Shared, state: b64, time_hint: u32) -> None:
    "Blocks until the phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_parity_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_80 and later, PTX 7.8."
def mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_parity_shared_cta_b64_time_hint_loop(barrier: Shared, parity: u32, time_hint: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 7.8."
def mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint_loop(barrier: Shared, parity: u32, time_hint: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.0."
def mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint_loop(barrier: Shared, parity: u32, time_hint: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_loop(barrier: Shared, parity: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
def mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint_loop(barrier: Shared, parity: u32, time_hint: u32) -> None:
    "Blocks until the phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 8.6."
