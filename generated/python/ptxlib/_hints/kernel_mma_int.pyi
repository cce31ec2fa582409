# Written by `catalog gen` as python/ptxlib/_hints/kernel_mma_int.pyi. Do not edit.
from . import Regs, b32, s32, s8x4, u8x4

def mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(a: Regs[s8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(a: Regs[s8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(a: Regs[u8x4], b: Regs[s8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(a: Regs[u8x4], b: Regs[u8x4], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Computes D = A * B + C on integers across a warp.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 2; a is a tuple of 1; b is a tuple of 1; c is a tuple of 2.\n\nNeeds sm_75 and later, PTX 7.0."
def mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 4; a is a tuple of 2; b is a tuple of 1; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.1."
def mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc(a: Regs[b32], b: Regs[b32], c: Regs[s32]) -> Regs[s32]:
    "Adds to C the number of bits set in the AND or XOR of each row of A and column of B.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 2; c is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
