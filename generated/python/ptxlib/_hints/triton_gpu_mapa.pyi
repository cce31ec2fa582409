# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_mapa.pyi. Do not edit.
from . import u32, u64

def mapa_shared_cluster_u64(addr: u64, rank: u32) -> u64:
    "Maps a shared address to the same place in the block with this `rank`.\n\nNeeds sm_90 and later, PTX 7.8."
