# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_half.pyi. Do not edit.
from . import bf16, bf16x2, f16, f16x2

def neg_f16(a: f16) -> f16:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_f16x2(a: f16x2) -> f16x2:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_ftz_f16(a: f16) -> f16:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_ftz_f16x2(a: f16x2) -> f16x2:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_bf16(a: bf16) -> bf16:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def neg_bf16x2(a: bf16x2) -> bf16x2:
    "Flips the sign of `a`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def abs_f16(a: f16) -> f16:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def abs_f16x2(a: f16x2) -> f16x2:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def abs_ftz_f16(a: f16) -> f16:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def abs_ftz_f16x2(a: f16x2) -> f16x2:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def abs_bf16(a: bf16) -> bf16:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def abs_bf16x2(a: bf16x2) -> bf16x2:
    "The magnitude of `a`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def add_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_sat_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_bf16(a: bf16, b: bf16) -> bf16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def add_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def add_rn_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_sat_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_bf16(a: bf16, b: bf16) -> bf16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def add_rn_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def sub_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_sat_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_bf16(a: bf16, b: bf16) -> bf16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def sub_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def sub_rn_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_sat_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_bf16(a: bf16, b: bf16) -> bf16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def sub_rn_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def fma_rn_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_sat_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_sat_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_sat_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_sat_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_bf16(a: bf16, b: bf16, c: bf16) -> bf16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_bf16x2(a: bf16x2, b: bf16x2, c: bf16x2) -> bf16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_relu_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_relu_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_relu_bf16(a: bf16, b: bf16, c: bf16) -> bf16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_relu_bf16x2(a: bf16x2, b: bf16x2, c: bf16x2) -> bf16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_ftz_relu_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_ftz_relu_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def fma_rn_oob_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_bf16(a: bf16, b: bf16, c: bf16) -> bf16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_bf16x2(a: bf16x2, b: bf16x2, c: bf16x2) -> bf16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_relu_f16(a: f16, b: f16, c: f16) -> f16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_relu_f16x2(a: f16x2, b: f16x2, c: f16x2) -> f16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_relu_bf16(a: bf16, b: bf16, c: bf16) -> bf16:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def fma_rn_oob_relu_bf16x2(a: bf16x2, b: bf16x2, c: bf16x2) -> bf16x2:
    "Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.1."
def min_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_ftz_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_bf16(a: bf16, b: bf16) -> bf16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_xorsign_abs_bf16(a: bf16, b: bf16) -> bf16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_xorsign_abs_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_NaN_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_NaN_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_NaN_bf16(a: bf16, b: bf16) -> bf16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_NaN_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_NaN_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_NaN_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_NaN_xorsign_abs_bf16(a: bf16, b: bf16) -> bf16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_NaN_xorsign_abs_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_NaN_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_ftz_NaN_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def min_ftz_NaN_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_NaN_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_ftz_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_bf16(a: bf16, b: bf16) -> bf16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_xorsign_abs_bf16(a: bf16, b: bf16) -> bf16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_xorsign_abs_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_NaN_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_NaN_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_NaN_bf16(a: bf16, b: bf16) -> bf16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_NaN_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_NaN_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_NaN_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_NaN_xorsign_abs_bf16(a: bf16, b: bf16) -> bf16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_NaN_xorsign_abs_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_NaN_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_ftz_NaN_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_80 and later, PTX 7.0."
def max_ftz_NaN_xorsign_abs_f16(a: f16, b: f16) -> f16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_NaN_xorsign_abs_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_86 and later, PTX 7.2."
def mul_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_sat_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_bf16(a: bf16, b: bf16) -> bf16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def mul_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def mul_rn_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_sat_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_sat_f16(a: f16, b: f16) -> f16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_sat_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_bf16(a: bf16, b: bf16) -> bf16:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def mul_rn_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
