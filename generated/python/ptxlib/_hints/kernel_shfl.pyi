# Written by `catalog gen` as python/ptxlib/_hints/kernel_shfl.pyi. Do not edit.
from . import b32, pred, u32

def shfl_sync_up_b32(a: b32, lane: u32, clamp: b32, membermask: b32) -> b32:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_up_b32_pred(a: b32, lane: u32, clamp: b32, membermask: b32) -> tuple[b32, pred]:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_down_b32(a: b32, lane: u32, clamp: b32, membermask: b32) -> b32:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_down_b32_pred(a: b32, lane: u32, clamp: b32, membermask: b32) -> tuple[b32, pred]:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_bfly_b32(a: b32, lane: u32, clamp: b32, membermask: b32) -> b32:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_bfly_b32_pred(a: b32, lane: u32, clamp: b32, membermask: b32) -> tuple[b32, pred]:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_idx_b32(a: b32, lane: u32, clamp: b32, membermask: b32) -> b32:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
def shfl_sync_idx_b32_pred(a: b32, lane: u32, clamp: b32, membermask: b32) -> tuple[b32, pred]:
    "Reads `a` from another lane of the warp.\n\nNeeds sm_75 and later, PTX 6.3."
