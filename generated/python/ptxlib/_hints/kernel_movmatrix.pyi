# Written by `catalog gen` as python/ptxlib/_hints/kernel_movmatrix.pyi. Do not edit.
from . import b32

def movmatrix_sync_aligned_m8n8_trans_b16(a: b32) -> b32:
    "Transposes an 8x8 matrix of 16-bit elements across a warp.\n\nNeeds sm_75 and later, PTX 7.8."
