# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_ld.pyi. Do not edit.
from . import Regs, Tmem, b32

def tcgen05_ld_sync_aligned_32x32b_x1_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x2_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x4_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x8_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x16_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x32_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x1_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x2_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x4_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x8_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x16_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x32_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x1_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x2_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x4_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x8_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x16_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x32_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x1_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x2_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x4_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x8_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x16_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x32_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x64_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x128_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x64_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x128_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x64_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 1.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 2.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 16.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 32.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 64.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32(taddr: Tmem) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 128.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x1_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 1; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x2_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x4_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x8_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x16_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x32_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x64_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x128_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory into registers.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 1; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32(taddr: Tmem, half_offset: int) -> Regs[b32]:
    "Starts a load from tensor memory that packs 16 bits of two columns in each register.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
