# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_mixed_precision.pyi. Do not edit.
from . import bf16, bf16x2, f16, f16x2, f32, f32x2

def add_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rn_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rz_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rm_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_rp_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and adds the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rn_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rz_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rm_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_sat_f32_f16(a: f16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def sub_rp_sat_f32_bf16(a: bf16, c: f32) -> f32:
    "Widens the 16-bit float `a` and subtracts the float `c`.\n\nNeeds sm_100 and later, PTX 8.6."
def add_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rn_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rn_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rz_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rz_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rm_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rm_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rp_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rp_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rn_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rn_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rz_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rz_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rm_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rm_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rp_f32x2_f16x2_f32x2(a: f16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rp_f32x2_bf16x2_f32x2(a: bf16x2, c: f32x2) -> f32x2:
    "Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rz_ftz_f16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> f16x2:
    "Adds two pairs of floats, and narrows the sums to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def add_rz_bf16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> bf16x2:
    "Adds two pairs of floats, and narrows the sums to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rz_ftz_f16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> f16x2:
    "Computes `a - c` on pairs of floats, and narrows the results to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def sub_rz_bf16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> bf16x2:
    "Computes `a - c` on pairs of floats, and narrows the results to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rn_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_sat_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_sat_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_sat_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rz_sat_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_sat_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rm_sat_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_sat_f32_f16(a: f16, b: f16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rp_sat_f32_bf16(a: bf16, b: bf16, c: f32) -> f32:
    "Adds the exact product of two 16-bit floats to the float `c`, rounding once.\n\nNeeds sm_100 and later, PTX 8.6."
def fma_rn_f32x2_f16x2_f32x2_f32x2(a: f16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rn_f32x2_bf16x2_f32x2_f32x2(a: bf16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rz_f32x2_f16x2_f32x2_f32x2(a: f16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rz_f32x2_bf16x2_f32x2_f32x2(a: bf16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rm_f32x2_f16x2_f32x2_f32x2(a: f16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rm_f32x2_bf16x2_f32x2_f32x2(a: bf16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rp_f32x2_f16x2_f32x2_f32x2(a: f16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def fma_rp_f32x2_bf16x2_f32x2_f32x2(a: bf16x2, b: f32x2, c: f32x2) -> f32x2:
    "Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mul_ftz_rz_f16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> f16x2:
    "Multiplies two pairs of floats, and narrows the products to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mul_rz_bf16x2_f32x2_f32x2(a: f32x2, c: f32x2) -> bf16x2:
    "Multiplies two pairs of floats, and narrows the products to 16 bits towards zero.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mul_bf16x2_bf16x2_f16x2(a: bf16x2, c: f16x2) -> bf16x2:
    "Converts the pair `c` to the 16-bit format of `a`, and multiplies them lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def mul_f16x2_f16x2_bf16x2(a: f16x2, c: bf16x2) -> f16x2:
    "Converts the pair `c` to the 16-bit format of `a`, and multiplies them lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
