# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_video2.pyi. Do not edit.
from . import s16x2, s32, u16x2, u32

def vadd2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32_sat_d_h0(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32_sat_d_h1(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd2_s32_s32_s32_sat_b_h23(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Adds `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub2_s32_s32_s32_sat_b_h23(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "Subtracts `b` from `a`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vavrg2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "The distance between `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "The smaller of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_u32_u32_u32(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_u32_u32_u32_sat(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_u32_u32_u32_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_s32_s32_s32(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_s32_s32_s32_sat(a: s16x2, b: s16x2, c: s16x2) -> s16x2:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax2_s32_s32_s32_add(a: s16x2, b: s16x2, c: s32) -> s32:
    "The larger of `a` and `b`, in two 16-bit lanes.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_eq(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_ne(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_lt(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_le(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_gt(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_ge(a: u16x2, b: u16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_eq(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_ne(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_lt(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_le(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_gt(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_s32_s32_ge(a: s16x2, b: s16x2, c: u16x2) -> u16x2:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_eq_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset2_u32_u32_ne_add(a: u16x2, b: u16x2, c: u32) -> u32:
    "Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
