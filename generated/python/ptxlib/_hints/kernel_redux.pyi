# Written by `catalog gen` as python/ptxlib/_hints/kernel_redux.pyi. Do not edit.
from . import b32, s32, u32

def redux_sync_add_u32(a: u32, membermask: b32) -> u32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_add_s32(a: s32, membermask: b32) -> s32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_min_u32(a: u32, membermask: b32) -> u32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_min_s32(a: s32, membermask: b32) -> s32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_max_u32(a: u32, membermask: b32) -> u32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_max_s32(a: s32, membermask: b32) -> s32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_and_b32(a: b32, membermask: b32) -> b32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_or_b32(a: b32, membermask: b32) -> b32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
def redux_sync_xor_b32(a: b32, membermask: b32) -> b32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_80 and later, PTX 7.0."
