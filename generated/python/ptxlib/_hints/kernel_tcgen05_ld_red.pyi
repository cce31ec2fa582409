# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_ld_red.pyi. Do not edit.
from . import Regs, Tmem, f32, s32, u32

def tcgen05_ld_red_sync_aligned_32x32b_x2_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x2_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x4_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x8_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x16_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x32_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x64_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_min_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_NaN_f32(taddr: Tmem) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_u32(taddr: Tmem) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_32x32b_x128_max_s32(taddr: Tmem) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 2; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 4; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 8; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 16; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 32; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 64; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32(taddr: Tmem, half_offset: int) -> tuple[Regs[f32], f32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32(taddr: Tmem, half_offset: int) -> tuple[Regs[u32], u32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
def tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32(taddr: Tmem, half_offset: int) -> tuple[Regs[s32], s32]:
    "Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`.\n\nr is a tuple of 128; half_offset is 0..575.\n\nNeeds sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8."
