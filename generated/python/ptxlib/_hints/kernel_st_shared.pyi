# Written by `catalog gen` as python/ptxlib/_hints/kernel_st_shared.pyi. Do not edit.
from . import Cluster, Regs, Shared, b128, b16, b32, b64, b8, pred

def st_shared_b8(addr: Shared, value: b8) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b16(addr: Shared, value: b16) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b16_guarded(addr: Shared, value: b16, guard: pred) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b32(addr: Shared, value: b32) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b32_guarded(addr: Shared, value: b32, guard: pred) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b64(addr: Shared, value: b64) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b64_guarded(addr: Shared, value: b64, guard: pred) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_b128(addr: Shared, value: b128) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def st_shared_v2_b16(addr: Shared, value: Regs[b16]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v2_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v2_b32_guarded(addr: Shared, value: Regs[b32], guard: pred) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v4_b16(addr: Shared, value: Regs[b16]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v4_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v4_b32_guarded(addr: Shared, value: Regs[b32], guard: pred) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v2_b64(addr: Shared, value: Regs[b64]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v2_b8(addr: Shared, value: Regs[b8]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_v4_b8(addr: Shared, value: Regs[b8]) -> None:
    "Stores to this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_shared_cluster_b8(addr: Cluster, value: b8) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_b16(addr: Cluster, value: b16) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_b32(addr: Cluster, value: b32) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_b32_guarded(addr: Cluster, value: b32, guard: pred) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_b64(addr: Cluster, value: b64) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_b128(addr: Cluster, value: b128) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.3."
def st_shared_cluster_v2_b16(addr: Cluster, value: Regs[b16]) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_v2_b32(addr: Cluster, value: Regs[b32]) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_v4_b16(addr: Cluster, value: Regs[b16]) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_v4_b32(addr: Cluster, value: Regs[b32]) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_v4_b32_guarded(addr: Cluster, value: Regs[b32], guard: pred) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def st_shared_cluster_v2_b64(addr: Cluster, value: Regs[b64]) -> None:
    "Stores to the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def st_relaxed_cta_shared_b8(addr: Shared, value: b8) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_b16(addr: Shared, value: b16) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_b32(addr: Shared, value: b32) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_b64(addr: Shared, value: b64) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_v2_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_v4_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cta_shared_v2_b64(addr: Shared, value: Regs[b64]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_b8(addr: Shared, value: b8) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_b16(addr: Shared, value: b16) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_b32(addr: Shared, value: b32) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_b64(addr: Shared, value: b64) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_v2_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_v4_b32(addr: Shared, value: Regs[b32]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_release_cta_shared_v2_b64(addr: Shared, value: Regs[b64]) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_relaxed_cluster_shared_b32(addr: Shared, value: b32) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_relaxed_cluster_shared_b64(addr: Shared, value: b64) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_release_cluster_shared_b32(addr: Shared, value: b32) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_release_cluster_shared_b64(addr: Shared, value: b64) -> None:
    "Stores to this block's shared memory, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_relaxed_cluster_shared_cluster_b32(addr: Cluster, value: b32) -> None:
    "Stores to the shared memory of any block in the cluster, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_relaxed_cluster_shared_cluster_b64(addr: Cluster, value: b64) -> None:
    "Stores to the shared memory of any block in the cluster, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_release_cluster_shared_cluster_b32(addr: Cluster, value: b32) -> None:
    "Stores to the shared memory of any block in the cluster, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
def st_release_cluster_shared_cluster_b64(addr: Cluster, value: b64) -> None:
    "Stores to the shared memory of any block in the cluster, which other threads in the scope may be reading.\n\nNeeds sm_90 and later, PTX 7.8."
