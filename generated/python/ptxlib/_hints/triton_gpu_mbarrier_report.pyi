# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_mbarrier_report.pyi. Do not edit.
from . import b64, u32

def mbarrier_pending_count_layout_v0_b64(state: b64) -> u32:
    "The arrivals still missing just before the one that returned `state`.\n\nNeeds sm_90 and later, PTX 9.3."
