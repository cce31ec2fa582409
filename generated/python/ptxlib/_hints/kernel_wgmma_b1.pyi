# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma_b1.pyi. Do not edit.
from . import Regs, b32, b64, pred, s32

def wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 8.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 12.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 16.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 24.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 32.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 40.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 48.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 56.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 64.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 72.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 80.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 88.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 96.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 104.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 112.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 120.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc(d: Regs[s32], a_desc: b64, b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with both matrices in shared memory.\n\nd is a tuple of 128.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 4; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 8; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 12; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 16; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 24; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 32; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 40; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 48; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 56; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 64; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 72; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 80; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 88; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 96; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 104; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 112; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 120; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc_areg(d: Regs[s32], a: Regs[b32], b_desc: b64, scale_d: pred) -> Regs[s32]:
    "Starts D += popcount(A & B) with A in registers and B in shared memory.\n\nd is a tuple of 128; a is a tuple of 4.\n\nNeeds sm_90a, PTX 8.0."
