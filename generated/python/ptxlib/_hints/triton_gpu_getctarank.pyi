# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_getctarank.pyi. Do not edit.
from . import u32, u64

def getctarank_shared_cluster_u64(addr: u64) -> u32:
    "The rank in the cluster of the block whose shared memory holds `addr`, a shared address and not a pointer.\n\nNeeds sm_90 and later, PTX 7.8."
