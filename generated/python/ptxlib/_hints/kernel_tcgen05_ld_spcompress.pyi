# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_ld_spcompress.pyi. Do not edit.
from . import Regs, Tmem, b32, f32

def tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32]]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 1; kept is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 2; kept is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2(taddr: Tmem) -> tuple[Regs[b32], Regs[f32], f32]:
    "Starts a load from tensor memory that keeps the two least or greatest of every four values.\n\nmetadata is a tuple of 4; kept is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
