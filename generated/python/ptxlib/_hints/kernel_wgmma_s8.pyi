# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_s8.pyi. Do not edit.
from . import Regs, b64, pred, s32, s8x4

def wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 8.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 8.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 12.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 12.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 16.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 16.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 24.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 24.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 32.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 32.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 40.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 40.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 48.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 48.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 56.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 56.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 64.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 64.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 72.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 72.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 80.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 80.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 88.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 88.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 96.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 96.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 104.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 104.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 112.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 112.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 120.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 120.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 128.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 128.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8_areg(d: Regs[s32], a: Regs[s8x4], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
