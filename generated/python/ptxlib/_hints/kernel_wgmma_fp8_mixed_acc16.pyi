# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_fp8_mixed_acc16.pyi. Do not edit.
from . import Regs, b64, e4m3x4, e5m2x4, f16x2, pred

def wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 2; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 2; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 6; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 6; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 8; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 8; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 10; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 10; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 12; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 12; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 14; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 14; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 16; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 16; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 18; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 18; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 20; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 20; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 22; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 22; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 24; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 24; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 26; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 26; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 28; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 28; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 30; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 30; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 32; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 32; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 34; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 34; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 36; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 36; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 38; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 38; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 40; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 40; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 42; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 42; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 44; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 44; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 46; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 46; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 48; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 48; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 50; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 50; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 52; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 52; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 54; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 54; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 56; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 56; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 58; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 58; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 60; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 60; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 62; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 62; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 64; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with both matrices in shared memory.\n\nd is a tuple of 64; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 2; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 2; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 6; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 6; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 10; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 10; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 14; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 14; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 18; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 18; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 22; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 22; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 26; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 26; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 30; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 30; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 34; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 34; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 38; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 38; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 42; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 42; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 46; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 46; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 50; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 50; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 54; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 54; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 58; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 58; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 62; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 62; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.0."
