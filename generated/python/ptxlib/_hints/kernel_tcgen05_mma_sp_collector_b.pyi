# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_mma_sp_collector_b.pyi. Do not edit.
from . import Tmem, b32, b64, pred

def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_fill_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_use_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_lastuse_atmem(d: Tmem, a: Tmem, b_desc: b64, metadata: Tmem, idesc: b32, accumulate: pred) -> None:
    "Starts D += A * B into tensor memory, with a sparse A in tensor memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse(d: Tmem, a_desc: b64, b_desc: b64, metadata: Tmem, idesc: b32, a_scales: Tmem, b_scales: Tmem, accumulate: pred) -> None:
    "Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory.\n\nNeeds sm_107a, PTX 9.4."
