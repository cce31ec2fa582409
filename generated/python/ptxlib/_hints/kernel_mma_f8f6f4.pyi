# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_f8f6f4.pyi. Do not edit.
from . import Regs, b32, f16x2, f32

def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16(a: Regs[b32], b: Regs[b32], c: Regs[f16x2]) -> Regs[f16x2]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 2; c is a tuple of 2.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32(a: Regs[b32], b: Regs[b32], c: Regs[f32]) -> Regs[f32]:
    "Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
