# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_sp_fp8_acc16.pyi. Do not edit.
from . import Regs, b32, b64, e4m3x4, e5m2x4, f16x2, pred

def wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 2; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 2; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 6; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 6; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 8; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 8; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 10; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 10; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 12; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 12; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 14; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 14; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 16; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 16; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 18; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 18; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 20; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 20; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 22; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 22; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 24; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 24; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 26; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 26; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 28; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 28; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 30; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 30; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 32; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 32; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 34; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 34; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 36; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 36; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 38; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 38; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 40; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 40; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 42; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 42; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 44; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 44; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 46; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 46; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 48; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 48; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 50; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 50; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 52; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 52; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 54; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 54; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 56; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 56; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 58; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 58; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 60; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 60; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 62; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 62; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 64; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2(d: Regs[f16x2], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 64; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 2; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 2; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 6; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 6; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 10; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 10; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 14; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 14; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 18; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 18; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 20; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 22; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 22; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 26; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 26; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 28; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 30; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 30; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 34; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 34; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 36; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 38; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 38; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 42; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 42; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 44; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 46; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 46; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 50; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 50; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 52; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 54; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 54; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 58; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 58; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 60; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 62; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 62; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg(d: Regs[f16x2], a: Regs[e4m3x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg(d: Regs[f16x2], a: Regs[e5m2x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred, scale_a: int, scale_b: int) -> Regs[f16x2]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; selector is 0; scale_a is 1|-1; scale_b is 1|-1.\n\nNeeds sm_90a, PTX 8.2."
