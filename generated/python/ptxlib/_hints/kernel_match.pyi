# Written by `catalog gen` as python/ptxlib/_hints/kernel_match.pyi. Do not edit.
from . import b32, b64, pred

def match_any_sync_b32(a: b32, membermask: b32) -> b32:
    "The mask of lanes in `membermask` whose `a` equals this lane's.\n\nNeeds sm_75 and later, PTX 6.3."
def match_any_sync_b64(a: b64, membermask: b32) -> b32:
    "The mask of lanes in `membermask` whose `a` equals this lane's.\n\nNeeds sm_75 and later, PTX 6.3."
def match_all_sync_b32(a: b32, membermask: b32) -> b32:
    "The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0.\n\nNeeds sm_75 and later, PTX 6.3."
def match_all_sync_b32_pred(a: b32, membermask: b32) -> tuple[b32, pred]:
    "The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0.\n\nNeeds sm_75 and later, PTX 6.3."
def match_all_sync_b64(a: b64, membermask: b32) -> b32:
    "The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0.\n\nNeeds sm_75 and later, PTX 6.3."
def match_all_sync_b64_pred(a: b64, membermask: b32) -> tuple[b32, pred]:
    "The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0.\n\nNeeds sm_75 and later, PTX 6.3."
