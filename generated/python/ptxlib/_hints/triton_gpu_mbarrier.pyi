# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_mbarrier.pyi. Do not edit.
from . import b64, u32

def mbarrier_pending_count_b64(state: b64) -> u32:
    "The arrivals still missing just before the one that returned `state`.\n\nNeeds sm_80 and later, PTX 7.0."
