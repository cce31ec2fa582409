# Written by `catalog gen` as python/ptxlib/_hints/kernel_wmma_mma.pyi. Do not edit.
from . import Regs, b32, bf16x2, f16x2, f32, f64, s32, s8x4, tf32, u8x4

def wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 8; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on f16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 8; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on bf16 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on tf32 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on tf32 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on tf32 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on tf32 inputs across a warp.\n\nd is a tuple of 8; a is a tuple of 4; b is a tuple of 4; c is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_mma_and_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.1."
