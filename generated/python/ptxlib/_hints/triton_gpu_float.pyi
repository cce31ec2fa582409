# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_float.pyi. Do not edit.
from . import f32, f64, pred

def copysign_f32(sign: f32, magnitude: f32) -> f32:
    "Returns `magnitude` with the sign bit of `sign`.\n\nNeeds sm_75 and later, PTX 6.3."
def copysign_f64(sign: f64, magnitude: f64) -> f64:
    "Returns `magnitude` with the sign bit of `sign`.\n\nNeeds sm_75 and later, PTX 6.3."
def abs_f32(a: f32) -> f32:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def abs_ftz_f32(a: f32) -> f32:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def abs_f64(a: f64) -> f64:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_f32(a: f32) -> f32:
    "Flips the sign of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_ftz_f32(a: f32) -> f32:
    "Flips the sign of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_f64(a: f64) -> f64:
    "Flips the sign of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def add_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_f64(a: f64, b: f64) -> f64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rn_f64(a: f64, b: f64) -> f64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rz_ftz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rz_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rz_f64(a: f64, b: f64) -> f64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rm_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rm_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rm_ftz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rm_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rm_f64(a: f64, b: f64) -> f64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rp_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rp_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rp_ftz_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rp_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_rp_f64(a: f64, b: f64) -> f64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_f64(a: f64, b: f64) -> f64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rn_f64(a: f64, b: f64) -> f64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rz_ftz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rz_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rz_f64(a: f64, b: f64) -> f64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rm_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rm_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rm_ftz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rm_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rm_f64(a: f64, b: f64) -> f64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rp_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rp_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rp_ftz_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rp_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_rp_f64(a: f64, b: f64) -> f64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rn_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rn_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rn_f64(a: f64, b: f64) -> f64:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rz_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rz_f64(a: f64, b: f64) -> f64:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rm_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rm_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rm_f64(a: f64, b: f64) -> f64:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rp_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rp_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def div_rp_f64(a: f64, b: f64) -> f64:
    "Divides `a` by `b`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rn_f64(a: f64, b: f64, c: f64) -> f64:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rz_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rz_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rz_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rz_f64(a: f64, b: f64, c: f64) -> f64:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rm_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rm_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rm_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rm_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rm_f64(a: f64, b: f64, c: f64) -> f64:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rp_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rp_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rp_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rp_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def fma_rp_f64(a: f64, b: f64, c: f64) -> f64:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rn_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rn_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rn_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rn_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rn_f64(a: f64, b: f64, c: f64) -> f64:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rz_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rz_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rz_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rz_f64(a: f64, b: f64, c: f64) -> f64:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rm_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rm_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rm_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rm_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rm_f64(a: f64, b: f64, c: f64) -> f64:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rp_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rp_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rp_ftz_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rp_ftz_sat_f32(a: f32, b: f32, c: f32) -> f32:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_rp_f64(a: f64, b: f64, c: f64) -> f64:
    "The older name of `fma`, which computes `a * b + c` with a single rounding.\n\nNeeds sm_75 and later, PTX 6.3."
def min_f64(a: f64, b: f64) -> f64:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_75 and later, PTX 6.3."
def min_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_75 and later, PTX 6.3."
def min_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_86 and later, PTX 7.2."
def min_NaN_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_80 and later, PTX 7.0."
def min_NaN_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_75 and later, PTX 6.3."
def min_ftz_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_86 and later, PTX 7.2."
def min_ftz_NaN_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_80 and later, PTX 7.0."
def min_ftz_NaN_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The smaller of `a` and `b`, with -0 below +0.\n\nNeeds sm_86 and later, PTX 7.2."
def max_f64(a: f64, b: f64) -> f64:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_75 and later, PTX 6.3."
def max_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_75 and later, PTX 6.3."
def max_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_86 and later, PTX 7.2."
def max_NaN_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_80 and later, PTX 7.0."
def max_NaN_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_75 and later, PTX 6.3."
def max_ftz_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_86 and later, PTX 7.2."
def max_ftz_NaN_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_80 and later, PTX 7.0."
def max_ftz_NaN_xorsign_abs_f32(a: f32, b: f32) -> f32:
    "The larger of `a` and `b`, with +0 above -0.\n\nNeeds sm_86 and later, PTX 7.2."
def min_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_NaN_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_NaN_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_ftz_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_ftz_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_ftz_NaN_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def min_ftz_NaN_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The smallest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_NaN_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_NaN_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_ftz_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_ftz_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_ftz_NaN_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def max_ftz_NaN_abs_f32_of3(a: f32, b: f32, c: f32) -> f32:
    "The largest of three values, or with `.abs` of their magnitudes.\n\nNeeds sm_100 and later, PTX 8.8."
def mul_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_f64(a: f64, b: f64) -> f64:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rn_f64(a: f64, b: f64) -> f64:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rz_ftz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rz_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rz_f64(a: f64, b: f64) -> f64:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rm_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rm_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rm_ftz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rm_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rm_f64(a: f64, b: f64) -> f64:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rp_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rp_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rp_ftz_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rp_ftz_sat_f32(a: f32, b: f32) -> f32:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_rp_f64(a: f64, b: f64) -> f64:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rn_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rn_ftz_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rn_f64(a: f64) -> f64:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rz_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rz_ftz_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rz_f64(a: f64) -> f64:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rm_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rm_ftz_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rm_f64(a: f64) -> f64:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rp_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rp_ftz_f32(a: f32) -> f32:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_rp_f64(a: f64) -> f64:
    "The reciprocal of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rn_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rn_ftz_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rn_f64(a: f64) -> f64:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rz_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rz_ftz_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rz_f64(a: f64) -> f64:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rm_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rm_ftz_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rm_f64(a: f64) -> f64:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rp_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rp_ftz_f32(a: f32) -> f32:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_rp_f64(a: f64) -> f64:
    "The square root of `a`, correctly rounded.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_finite_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_finite_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_infinite_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_infinite_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_number_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_number_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_notanumber_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_notanumber_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_normal_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_normal_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_subnormal_f32(a: f32) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
def testp_subnormal_f64(a: f64) -> pred:
    "Whether `a` is of the named class.\n\nNeeds sm_75 and later, PTX 6.3."
