# Written by `catalog gen` as python/ptxlib/_hints/kernel_ldmatrix.pyi. Do not edit.
from . import Generic, Regs, Shared, b32

def ldmatrix_sync_aligned_m8n8_x1_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x1_trans_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x2_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x2_trans_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x4_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x4_trans_b16(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x1_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x2_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x4_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x8 matrices of 16-bit elements from shared memory.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.5."
def ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x1_trans_b8(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64(row: Shared) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_b8(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64(row: Generic) -> Regs[b32]:
    "Loads one or two 16x16 matrices, transposed, with a byte for each element.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 1.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
def ldmatrix_sync_aligned_m8n16_x1_s8_s4(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 1.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
def ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 2.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
def ldmatrix_sync_aligned_m8n16_x2_s8_s4(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 2.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
def ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4(row: Shared) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 4.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
def ldmatrix_sync_aligned_m8n16_x4_s8_s4(row: Generic) -> Regs[b32]:
    "Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits.\n\nr is a tuple of 4.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4."
