# Written by `catalog gen` as python/ptxlib/_hints/kernel_activemask.pyi. Do not edit.
from . import b32

def activemask_b32() -> b32:
    "The mask of lanes that happen to run this instruction together, with lane 0 in bit 0.\n\nNeeds sm_75 and later, PTX 6.3."
