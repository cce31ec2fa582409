# Written by `catalog gen` as python/ptxlib/_hints/kernel_wgmma.pyi. Do not edit.

def wgmma_fence_sync_aligned() -> None:
    "Orders earlier accesses to registers before the `wgmma.mma_async` that next uses them.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_commit_group_sync_aligned() -> None:
    "Closes a group of the `wgmma.mma_async` products started since the last commit.\n\nNeeds sm_90a, PTX 8.0."
def wgmma_wait_group_sync_aligned(pending: int) -> None:
    "Waits until at most the newest `pending` groups of `wgmma.mma_async` are unfinished.\n\npending is 0..7.\n\nNeeds sm_90a, PTX 8.0."
