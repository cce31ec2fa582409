# Written by `catalog gen` as python/ptxlib/_hints/kernel_redux_f32.pyi. Do not edit.
from . import b32, f32

def redux_sync_min_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_min_NaN_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_min_abs_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_min_abs_NaN_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_max_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_max_NaN_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_max_abs_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
def redux_sync_max_abs_NaN_f32(a: f32, membermask: b32) -> f32:
    "Reduces `a` over the lanes in `membermask`, which all receive the result.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6."
