# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_video.pyi. Do not edit.
from . import s32, u32

def vadd_u32_u32_u32(a: u32, b: u32) -> u32:
    "Adds `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd_u32_u32_u32_add(a: u32, b: u32, c: u32) -> u32:
    "Adds `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd_s32_s32_s32(a: s32, b: s32) -> s32:
    "Adds `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd_s32_s32_s32_sat(a: s32, b: s32) -> s32:
    "Adds `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vadd_s32_s32_s32_add(a: s32, b: s32, c: s32) -> s32:
    "Adds `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_u32_u32_u32(a: u32, b: u32) -> u32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_u32_u32_u32_add(a: u32, b: u32, c: u32) -> u32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_s32_s32_s32(a: s32, b: s32) -> s32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_s32_s32_s32_sat(a: s32, b: s32) -> s32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_s32_s32_s32_add(a: s32, b: s32, c: s32) -> s32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vsub_u32_u32_u32_sat(a: u32, b: u32) -> u32:
    "Subtracts `b` from `a`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_u32_u32_u32(a: u32, b: u32) -> u32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_u32_u32_u32_add(a: u32, b: u32, c: u32) -> u32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_s32_s32_s32(a: s32, b: s32) -> s32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_s32_s32_s32_sat(a: s32, b: s32) -> s32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_s32_s32_s32_add(a: s32, b: s32, c: s32) -> s32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vabsdiff_u32_u32_u32_sat(a: u32, b: u32) -> u32:
    "The distance between `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_u32_u32_u32(a: u32, b: u32) -> u32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_u32_u32_u32_add(a: u32, b: u32, c: u32) -> u32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_s32_s32_s32(a: s32, b: s32) -> s32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_s32_s32_s32_sat(a: s32, b: s32) -> s32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_s32_s32_s32_add(a: s32, b: s32, c: s32) -> s32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_u32_u32_u32_min(a: u32, b: u32, c: u32) -> u32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_u32_u32_u32_max(a: u32, b: u32, c: u32) -> u32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_s32_s32_s32_min(a: s32, b: s32, c: s32) -> s32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_s32_s32_s32_max(a: s32, b: s32, c: s32) -> s32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmin_u32_u32_u32_sat(a: u32, b: u32) -> u32:
    "The smaller of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_u32_u32_u32(a: u32, b: u32) -> u32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_u32_u32_u32_add(a: u32, b: u32, c: u32) -> u32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_s32_s32_s32(a: s32, b: s32) -> s32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_s32_s32_s32_sat(a: s32, b: s32) -> s32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_s32_s32_s32_add(a: s32, b: s32, c: s32) -> s32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_u32_u32_u32_min(a: u32, b: u32, c: u32) -> u32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_u32_u32_u32_max(a: u32, b: u32, c: u32) -> u32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_s32_s32_s32_min(a: s32, b: s32, c: s32) -> s32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_s32_s32_s32_max(a: s32, b: s32, c: s32) -> s32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmax_u32_u32_u32_sat(a: u32, b: u32) -> u32:
    "The larger of `a` and `b`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vshl_u32_u32_u32_clamp(a: u32, b: u32) -> u32:
    "Shifts `a` left by `b`, filling with zeros.\n\nNeeds sm_75 and later, PTX 6.3."
def vshl_u32_u32_u32_wrap(a: u32, b: u32) -> u32:
    "Shifts `a` left by `b`, filling with zeros.\n\nNeeds sm_75 and later, PTX 6.3."
def vshl_s32_s32_u32_clamp(a: s32, b: u32) -> s32:
    "Shifts `a` left by `b`, filling with zeros.\n\nNeeds sm_75 and later, PTX 6.3."
def vshl_s32_s32_u32_wrap(a: s32, b: u32) -> s32:
    "Shifts `a` left by `b`, filling with zeros.\n\nNeeds sm_75 and later, PTX 6.3."
def vshr_u32_u32_u32_clamp(a: u32, b: u32) -> u32:
    "Shifts `a` right by `b`, filling with its sign if signed.\n\nNeeds sm_75 and later, PTX 6.3."
def vshr_u32_u32_u32_wrap(a: u32, b: u32) -> u32:
    "Shifts `a` right by `b`, filling with its sign if signed.\n\nNeeds sm_75 and later, PTX 6.3."
def vshr_s32_s32_u32_clamp(a: s32, b: u32) -> s32:
    "Shifts `a` right by `b`, filling with its sign if signed.\n\nNeeds sm_75 and later, PTX 6.3."
def vshr_s32_s32_u32_wrap(a: s32, b: u32) -> s32:
    "Shifts `a` right by `b`, filling with its sign if signed.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32_po(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_po(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_sat(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_shr7(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_shr15(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32_a_h0_b_h0(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32_a_h0_b_h1(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32_a_h1_b_h0(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_u32_u32_u32_a_h1_b_h1(a: u32, b: u32, c: u32) -> u32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_a_h0_b_h0(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_a_h0_b_h1(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_a_h1_b_h0(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vmad_s32_s32_s32_a_h1_b_h1(a: s32, b: s32, c: s32) -> s32:
    "Computes `a * b + c`, for words or parts of them.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_eq(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_ne(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_lt(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_le(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_gt(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_u32_u32_ge(a: u32, b: u32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_eq(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_ne(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_lt(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_le(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_gt(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
def vset_s32_s32_ge(a: s32, b: s32) -> u32:
    "Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false.\n\nNeeds sm_75 and later, PTX 6.3."
