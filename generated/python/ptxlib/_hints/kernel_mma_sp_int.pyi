# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_sp_int.pyi. Do not edit.
from . import Regs, b32, s32, s8x4, u8x4

def mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 2; c is a tuple of 4; selector is 0..1.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
def mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32], metadata: b32, selector: int) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp, where half of A is zeros.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4; c is a tuple of 4; selector is 0..0.\n\nNeeds sm_80 and later, PTX 8.5."
