# Written by `catalog gen` as python/ptxlib/_hints/kernel_mapa.pyi. Do not edit.
from . import Address, Cluster, Generic, u32

def mapa_shared_cluster_u32(addr: Cluster, rank: u32) -> Address:
    "Maps a shared address to the same place in the block with this `rank`.\n\nNeeds sm_90 and later, PTX 7.8."
def mapa_u64(pointer: Generic, rank: u32) -> Address:
    "Maps a pointer into shared memory to the same place in the block with this `rank`.\n\nNeeds sm_90 and later, PTX 7.8."
