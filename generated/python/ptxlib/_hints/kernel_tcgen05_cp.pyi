# Written by `catalog gen` as python/ptxlib/_hints/kernel_tcgen05_cp.pyi. Do not edit.
from . import Tmem, b64

def tcgen05_cp_cta_group_1_128x256b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_4x256b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_128x128b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_02_13(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_01_23(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_32x128b_warpx4(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x256b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_4x256b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x128b(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_02_13(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_01_23(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_32x128b_warpx4(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64(taddr: Tmem, src_desc: b64) -> None:
    "Starts a copy of the shared-memory matrix `src_desc` to tensor memory.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6."
def tcgen05_shift_cta_group_1_down(taddr: Tmem) -> None:
    "Starts moving the 32-byte rows of a matrix in tensor memory down by one.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
def tcgen05_shift_cta_group_2_down(taddr: Tmem) -> None:
    "Starts moving the 32-byte rows of a matrix in tensor memory down by one.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6."
