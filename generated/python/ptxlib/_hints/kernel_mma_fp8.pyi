# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_fp8.pyi. Do not edit.
from . import Regs, e4m3x4, e5m2x4, f16x2, f32

def mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_89 and later, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_89 and later, PTX 8.4."
