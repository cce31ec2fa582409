# Written by `catalog gen` as python/ptxlib/_hints/kernel_mbarrier_report.pyi. Do not edit.
from . import Shared, b64, b8, pred, u32

def mbarrier_init_layout_v0_shared_cta_b64(barrier: Shared, count: u32) -> None:
    "Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_init_layout_v1_shared_cta_b64(barrier: Shared, count: u32) -> None:
    "Sets up a barrier that expects `count` arrivals a phase, from 1 to 511.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64(barrier: Shared, state: b64) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint(barrier: Shared, state: b64, time_hint: u32) -> pred:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(barrier: Shared, state: b64) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_shared_cta_b64_report_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report(barrier: Shared, state: b64) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint(barrier: Shared, state: b64, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase of the token `state` has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(barrier: Shared, parity: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report(barrier: Shared, parity: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> tuple[pred, pred, b8]:
    "Tells whether the primary phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_conditional_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_test_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64(barrier: Shared, parity: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64_time_hint(barrier: Shared, parity: u32, time_hint: u32) -> pred:
    "Tells whether the conditional phase with this parity has completed.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_check_layout_layout_v0_shared_cta_b64(barrier: Shared) -> pred:
    "Tells whether a barrier was set up with this layout.\n\nNeeds sm_90 and later, PTX 9.3."
def mbarrier_check_layout_layout_v1_shared_cta_b64(barrier: Shared) -> pred:
    "Tells whether a barrier was set up with this layout.\n\nNeeds sm_90 and later, PTX 9.3."
