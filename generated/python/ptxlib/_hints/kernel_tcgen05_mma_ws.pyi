# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_mma_ws.pyi. Do not edit.
from . import Tmem, b32, b64, pred

def tcgen05_mma_ws_cta_group_1_kind_f16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_ti16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_f16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_ti16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_f16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_ti16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_discard(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_f16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b0_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b1_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b2_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f16_collector_b3_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b0_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b1_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b2_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_tf32_collector_b3_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b0_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b1_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b2_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_f8f6f4_collector_b3_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b0_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b1_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b2_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_i8_collector_b3_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_ws_cta_group_1_kind_ti16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b0_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b1_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b2_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_ws_cta_group_1_kind_ti16_collector_b3_discard_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
