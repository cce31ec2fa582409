# Written by `catalog gen` as python/ptxlib/_hints/triton_getctarank.pyi. Do not edit.
from . import Generic, u32

def getctarank_u64(pointer: Generic) -> u32:
    "The rank of the block that `pointer` points into.\n\nNeeds sm_90 and later, PTX 7.8."
