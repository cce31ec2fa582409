# Written by `catalog gen` as python/ptxlib/_hints/kernel_stmatrix.pyi. Do not edit.
from . import Generic, Regs, Shared, b32

def stmatrix_sync_aligned_m8n8_x1_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x1_trans_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x2_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x2_trans_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x4_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x4_trans_b16(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x1_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x1_trans_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x2_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x2_trans_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x4_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m8n8_x4_trans_shared_b16(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 8x8 matrices of 16-bit elements to shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def stmatrix_sync_aligned_m16n8_x1_trans_shared_b8(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def stmatrix_sync_aligned_m16n8_x1_trans_b8(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def stmatrix_sync_aligned_m16n8_x2_trans_shared_b8(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def stmatrix_sync_aligned_m16n8_x2_trans_b8(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def stmatrix_sync_aligned_m16n8_x4_trans_shared_b8(row: Shared, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def stmatrix_sync_aligned_m16n8_x4_trans_b8(row: Generic, r: Regs[b32]) -> None:
    "Stores one, two or four 16x8 matrices of bytes, transposed.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
