# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma.pyi. Do not edit.
from . import Regs, bf16x2, f16x2, f32, f64, tf32

def mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32]) -> Regs[f32]:
    "Computes four separate 8x8x4 products D = A * B + C in one warp.\n\nd is a tuple of 8; a is a tuple of 2; b is a tuple of 2; c is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.4."
def mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 4; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 4; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 4; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 4; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp(a: Regs[f64], b: Regs[f64], c: Regs[f64]) -> Regs[f64]:
    "Computes D = A * B + C in double precision across a warp.\n\nd is a tuple of 4; a is a tuple of 8; b is a tuple of 4; c is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
