# Written by `catalog gen` as python/ptxlib/_hints/kernel_getctarank.pyi. Do not edit.
from . import Cluster, u32

def getctarank_shared_cluster_u32(addr: Cluster) -> u32:
    "The rank in the cluster of the block whose shared memory holds `addr`, a shared address and not a pointer.\n\nNeeds sm_90 and later, PTX 7.8."
