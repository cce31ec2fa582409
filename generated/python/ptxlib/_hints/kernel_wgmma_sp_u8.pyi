# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_sp_u8.pyi. Do not edit.
from . import Regs, b32, b64, pred, s32, u8x4

def wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 8; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 8; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 12; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 12; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 16; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 16; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 24; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 24; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 32; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 32; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 40; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 40; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 48; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 48; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 56; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 56; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 64; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 64; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 72; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 72; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 80; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 80; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 88; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 88; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 96; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 96; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 104; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 104; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 112; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 112; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 120; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 120; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 128; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_u8_u8(d: Regs[s32], a_desc: b64, b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory.\n\nd is a tuple of 128; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
def wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_u8_u8_areg(d: Regs[s32], a: Regs[u8x4], b_desc: b64, metadata: b32, selector: int, scale_d: pred) -> Regs[s32]:
    "Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4; selector is 0.\n\nNeeds sm_90a, PTX 8.2."
