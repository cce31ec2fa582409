# Written by `catalog gen` as python/ptxlib/_hints/kernel_elect.pyi. Do not edit.
from . import b32, pred, u32

def elect_sync(membermask: b32) -> tuple[u32, pred]:
    "Elects one lane of `membermask`, and returns its number and whether it is this one.\n\nNeeds sm_90 and later, PTX 8.0."
def elect_sync_sink(membermask: b32) -> pred:
    "True in exactly one lane of `membermask`.\n\nNeeds sm_90 and later, PTX 8.0."
