# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_tf32.pyi. Do not edit.
from . import Regs, b64, f32, pred, tf32

def wgmma_mma_async_sync_aligned_m64n8k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 8; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 12; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 16; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 20; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 24; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 28; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 32; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 36; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 40; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 44; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 48; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 52; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 56; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 60; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 64; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 68; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 72; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 76; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 80; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 84; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 88; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 92; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 96; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 100; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 104; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 108; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 112; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 116; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 120; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 124; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k8_f32_tf32_tf32(d: Regs[f32], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 128; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 68; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 76; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 84; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 92; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 100; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 108; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 116; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 124; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k8_f32_tf32_tf32_areg(d: Regs[f32], a: Regs[tf32], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
