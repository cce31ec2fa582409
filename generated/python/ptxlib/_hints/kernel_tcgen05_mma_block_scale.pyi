# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_mma_block_scale.pyi. Do not edit.
from . import Tmem, b32, b64, pred

def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
def tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7."
