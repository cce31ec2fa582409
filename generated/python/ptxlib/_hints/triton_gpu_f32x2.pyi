# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_f32x2.pyi. Do not edit.
from . import f32x2

def add_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_ftz_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_ftz_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_ftz_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_ftz_f32x2(a: f32x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` with a single rounding, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rn_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rn_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rz_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rm_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rm_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rp_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
def mul_rp_ftz_f32x2(a: f32x2, b: f32x2) -> f32x2:
    "Multiplies `a` and `b`, lane by lane if packed.\n\nNeeds sm_100 and later, PTX 8.6."
