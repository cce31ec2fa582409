# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_sp_fp8.pyi. Do not edit.
from . import Regs, b32, e4m3x4, e5m2x4, f16x2, f32

def mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.4."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0.\n\nNeeds sm_89 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16(a: Regs[e4m3x4], b: Regs[e4m3x4], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16(a: Regs[e4m3x4], b: Regs[e5m2x4], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16(a: Regs[e5m2x4], b: Regs[e4m3x4], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16(a: Regs[e5m2x4], b: Regs[e5m2x4], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0.\n\nNeeds sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7."
