# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_mma.pyi. Do not edit.
from . import Regs, Tmem, b32, b64, pred

def tcgen05_mma_cta_group_1_kind_f16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_ti16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_f16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_ti16_mask(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_f16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_ti16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_f16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_ti16_atmem_mask(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_f16_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_mask_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_mask_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 4; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_mask_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_mask_scale(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\ndisabled_lanes is a tuple of 8; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_atmem_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_atmem_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_atmem_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_atmem_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nd_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_atmem_mask_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_atmem_mask_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 4; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_atmem_mask_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_atmem_mask_scale(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, disabled_lanes: Regs[b32], accumulate: pred, d_shift: int) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\ndisabled_lanes is a tuple of 8; d_shift is 0..15.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_ti16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_f16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_ti16(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_fill(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_use(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_lastuse(d: Tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_f16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_ti16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_f16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_ti16_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_use_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_f16_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_1_kind_ti16_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_f16_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_100a, sm_110a, PTX 8.6."
def tcgen05_mma_cta_group_2_kind_ti16_ashift_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
