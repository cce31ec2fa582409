# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_sp_e5m2.pyi. Do not edit.
from . import Regs, b32, b64, e5m2x4, f32, pred

def wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 8; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 12; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 16; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 20; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 24; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 28; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 32; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 36; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 40; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 44; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 48; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 52; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 56; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 60; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 64; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 68; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 72; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 76; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 80; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 84; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 88; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 92; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 96; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 100; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 104; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 108; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 112; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 116; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 120; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 124; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e5m2_e5m2(d: Regs[f32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 128; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 68; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 76; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 84; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 92; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 100; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 108; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 116; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 124; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e5m2_e5m2_areg(d: Regs[f32], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
