# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_fp6.pyi. Do not edit.
from . import b32, b8, bf16x2, e2m3x2, e2m3x4, e3m2x2, e3m2x4, f16x2, f32, ue8m0x2

def cvt_rn_satfinite_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_satfinite_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_satfinite_relu_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_satfinite_relu_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_satfinite_pzo_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e2m3x2_f32(a: f32, b: f32) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e3m2x2_f32(a: f32, b: f32) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f32(a: f32, b: f32, scale: b8) -> e2m3x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f32(a: f32, b: f32, scale: b8) -> e3m2x2:
    "Packs two floats as FP6, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_relu_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_relu_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_relu_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_relu_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1."
def cvt_rn_satfinite_pzo_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e2m3x2_f16x2(a: f16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e2m3x2_bf16x2(a: bf16x2) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e3m2x2_f16x2(a: f16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_e3m2x2_bf16x2(a: bf16x2) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f16x2(a: f16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_bf16x2(a: bf16x2, scale: b8) -> e2m3x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f16x2(a: f16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_bf16x2(a: bf16x2, scale: b8) -> e3m2x2:
    "Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rs_satfinite_e2m3x4_f32(a: f32, b: f32, e: f32, f: f32, rbits: b32) -> e2m3x4:
    "Packs four floats as FP6 with stochastic rounding, from `a` in the highest byte down to `f`.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_satfinite_e3m2x4_f32(a: f32, b: f32, e: f32, f: f32, rbits: b32) -> e3m2x4:
    "Packs four floats as FP6 with stochastic rounding, from `a` in the highest byte down to `f`.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_satfinite_e2m3x4_f32(a: f32, b: f32, e: f32, f: f32, rbits: b32) -> e2m3x4:
    "Packs four floats as FP6 with stochastic rounding, from `a` in the highest byte down to `f`.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_satfinite_e3m2x4_f32(a: f32, b: f32, e: f32, f: f32, rbits: b32) -> e3m2x4:
    "Packs four floats as FP6 with stochastic rounding, from `a` in the highest byte down to `f`.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rn_f16x2_e2m3x2(a: e2m3x2) -> f16x2:
    "Widens a pair of FP6 values to f16 exactly, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_f16x2_e3m2x2(a: e3m2x2) -> f16x2:
    "Widens a pair of FP6 values to f16 exactly, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_relu_f16x2_e2m3x2(a: e2m3x2) -> f16x2:
    "Widens a pair of FP6 values to f16 exactly, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_relu_f16x2_e3m2x2(a: e3m2x2) -> f16x2:
    "Widens a pair of FP6 values to f16 exactly, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_bf16x2_e2m3x2(a: e2m3x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_bf16x2_e3m2x2(a: e3m2x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_satfinite_bf16x2_e2m3x2(a: e2m3x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_satfinite_bf16x2_e3m2x2(a: e3m2x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_bf16x2_e2m3x2(a: e2m3x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_bf16x2_e3m2x2(a: e3m2x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_satfinite_bf16x2_e2m3x2(a: e2m3x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_satfinite_bf16x2_e3m2x2(a: e3m2x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_scaled_n2_ue8m0_bf16x2_e2m3x2(a: e2m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_scaled_n2_ue8m0_bf16x2_e3m2x2(a: e3m2x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m3x2(a: e2m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e3m2x2(a: e3m2x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m3x2(a: e2m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e3m2x2(a: e3m2x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m3x2(a: e2m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e3m2x2(a: e3m2x2, scales: ue8m0x2) -> bf16x2:
    "Widens a pair of FP6 values to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
