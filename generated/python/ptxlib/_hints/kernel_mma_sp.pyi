# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_sp.pyi. Do not edit.
from . import Regs, b32, bf16x2, f16x2, f32, tf32

def mma_sp_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2; c is a tuple of 2; selector is 0..3.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2; c is a tuple of 2; selector is 0..3.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f16_f16_f16_f16(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f16x2], metadata: b32, selector: int) -> Regs[f16x2]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 2; a is a tuple of 4; b is a tuple of 4; c is a tuple of 2; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_f16_f16_f32(a: Regs[f16x2], b: Regs[f16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_bf16_bf16_f32(a: Regs[bf16x2], b: Regs[bf16x2], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k16_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_ordered_metadata_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..3.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_tf32_tf32_f32(a: Regs[tf32], b: Regs[tf32], c: Regs[f32], metadata: b32, selector: int) -> Regs[f32]:
    "Computes D = A * B + C on floats across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
