# Written by `catalog gen` as python/ptxlib/_hints/kernel_vote.pyi. Do not edit.
from . import b32, pred

def vote_sync_all_pred(a: pred, membermask: b32) -> pred:
    "Tells whether `a` is true in `all` lanes of `membermask`, in `any`, or alike in all (`uni`).\n\nNeeds sm_75 and later, PTX 6.3."
def vote_sync_any_pred(a: pred, membermask: b32) -> pred:
    "Tells whether `a` is true in `all` lanes of `membermask`, in `any`, or alike in all (`uni`).\n\nNeeds sm_75 and later, PTX 6.3."
def vote_sync_uni_pred(a: pred, membermask: b32) -> pred:
    "Tells whether `a` is true in `all` lanes of `membermask`, in `any`, or alike in all (`uni`).\n\nNeeds sm_75 and later, PTX 6.3."
def vote_sync_ballot_b32(a: pred, membermask: b32) -> b32:
    "The mask of lanes in `membermask` where `a` is true, with lane 0 in bit 0.\n\nNeeds sm_75 and later, PTX 6.3."
