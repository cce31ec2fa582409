# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_video4.pyi. Do not edit.
from . import s32, s8x4, u32, u8x4

def vadd4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "Adds `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "Subtracts `b` from `a`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff4_u32_u32_u32_add_d_b210(a: u8x4, b: u8x4, c: u32) -> u32:
    "The distance between `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "The smaller of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_u32_u32_u32(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_u32_u32_u32_sat(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_u32_u32_u32_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_s32_s32_s32(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_s32_s32_s32_sat(a: s8x4, b: s8x4, c: s8x4) -> s8x4:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax4_s32_s32_s32_add(a: s8x4, b: s8x4, c: s32) -> s32:
    "The larger of `a` and `b`, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg4_u32_u32_u32_b_b4321(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_eq(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_ne(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_lt(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_le(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_gt(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_ge(a: u8x4, b: u8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_eq(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_ne(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_lt(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_le(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_gt(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_s32_s32_ge(a: s8x4, b: s8x4, c: u8x4) -> u8x4:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_eq_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset4_u32_u32_ne_add(a: u8x4, b: u8x4, c: u32) -> u32:
    "Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
