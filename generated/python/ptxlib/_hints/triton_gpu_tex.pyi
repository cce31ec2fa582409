# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_tex.pyi. Do not edit.
from . import pred, u64

def istypep_texref(handle: u64) -> pred:
    "Tells whether `handle` refers to a PTX variable of this opaque type.\n\nNeeds sm_75 and later, PTX 6.3."
def istypep_samplerref(handle: u64) -> pred:
    "Tells whether `handle` refers to a PTX variable of this opaque type.\n\nNeeds sm_75 and later, PTX 6.3."
def istypep_surfref(handle: u64) -> pred:
    "Tells whether `handle` refers to a PTX variable of this opaque type.\n\nNeeds sm_75 and later, PTX 6.3."
