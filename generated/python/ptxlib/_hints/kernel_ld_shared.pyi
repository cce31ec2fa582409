# Written by `catalog gen` as python/ptxlib/_hints/kernel_ld_shared.pyi. Do not edit.
from . import Cluster, Regs, Shared, b128, b16, b32, b64, b8, pred, s32

def ld_shared_b8(addr: Shared) -> b8:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b16(addr: Shared) -> b16:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b16_guarded(value: b16, addr: Shared, guard: pred) -> b16:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b32(addr: Shared) -> b32:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b32_guarded(value: b32, addr: Shared, guard: pred) -> b32:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b64(addr: Shared) -> b64:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b64_guarded(value: b64, addr: Shared, guard: pred) -> b64:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_b128(addr: Shared) -> b128:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def ld_shared_v2_b16(addr: Shared) -> Regs[b16]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v2_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v2_b32_guarded(value: Regs[b32], addr: Shared, guard: pred) -> Regs[b32]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v4_b16(addr: Shared) -> Regs[b16]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v4_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v4_b32_guarded(value: Regs[b32], addr: Shared, guard: pred) -> Regs[b32]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v2_b64(addr: Shared) -> Regs[b64]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_s8(addr: Shared) -> s32:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_s16(addr: Shared) -> s32:
    "Loads from this block's shared memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v2_b8(addr: Shared) -> Regs[b8]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_v4_b8(addr: Shared) -> Regs[b8]:
    "Loads from this block's shared memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_shared_cluster_b8(addr: Cluster) -> b8:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_b16(addr: Cluster) -> b16:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_b32(addr: Cluster) -> b32:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_b32_guarded(value: b32, addr: Cluster, guard: pred) -> b32:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_b64(addr: Cluster) -> b64:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_b128(addr: Cluster) -> b128:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.3."
def ld_shared_cluster_v2_b16(addr: Cluster) -> Regs[b16]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_v2_b32(addr: Cluster) -> Regs[b32]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_v4_b16(addr: Cluster) -> Regs[b16]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_v4_b32(addr: Cluster) -> Regs[b32]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_v4_b32_guarded(value: Regs[b32], addr: Cluster, guard: pred) -> Regs[b32]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_shared_cluster_v2_b64(addr: Cluster) -> Regs[b64]:
    "Loads from the shared memory of any block in the cluster, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_relaxed_cta_shared_b8(addr: Shared) -> b8:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_b16(addr: Shared) -> b16:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_b32(addr: Shared) -> b32:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_b64(addr: Shared) -> b64:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_v2_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_v4_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cta_shared_v2_b64(addr: Shared) -> Regs[b64]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_b8(addr: Shared) -> b8:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_b16(addr: Shared) -> b16:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_b32(addr: Shared) -> b32:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_b64(addr: Shared) -> b64:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_v2_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_v4_b32(addr: Shared) -> Regs[b32]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_acquire_cta_shared_v2_b64(addr: Shared) -> Regs[b64]:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_relaxed_cluster_shared_b32(addr: Shared) -> b32:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_relaxed_cluster_shared_b64(addr: Shared) -> b64:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_acquire_cluster_shared_b32(addr: Shared) -> b32:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_acquire_cluster_shared_b64(addr: Shared) -> b64:
    "Loads from this block's shared memory, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_relaxed_cluster_shared_cluster_b32(addr: Cluster) -> b32:
    "Loads from the shared memory of any block in the cluster, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_relaxed_cluster_shared_cluster_b64(addr: Cluster) -> b64:
    "Loads from the shared memory of any block in the cluster, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_acquire_cluster_shared_cluster_b32(addr: Cluster) -> b32:
    "Loads from the shared memory of any block in the cluster, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
def ld_acquire_cluster_shared_cluster_b64(addr: Cluster) -> b64:
    "Loads from the shared memory of any block in the cluster, which other threads in the scope may be writing.\n\nNeeds sm_90 and later, PTX 7.8."
