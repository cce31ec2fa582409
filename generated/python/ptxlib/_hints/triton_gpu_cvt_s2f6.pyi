# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_s2f6.pyi. Do not edit.
from . import bf16x2, f32, s2f6x2, ue8m0x2

def cvt_rn_satfinite_s2f6x2_f32(a: f32, b: f32) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_s2f6x2_f32(a: f32, b: f32) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rz_satfinite_s2f6x2_f32(a: f32, b: f32) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rz_satfinite_relu_s2f6x2_f32(a: f32, b: f32) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_f32(a: f32, b: f32, scales: ue8m0x2) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32(a: f32, b: f32, scales: ue8m0x2) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_f32(a: f32, b: f32, scales: ue8m0x2) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32(a: f32, b: f32, scales: ue8m0x2) -> s2f6x2:
    "Packs two floats as fixed-point bytes, with `a` in the upper byte.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rn_satfinite_s2f6x2_bf16x2(a: bf16x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_s2f6x2_bf16x2(a: bf16x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rz_satfinite_s2f6x2_bf16x2(a: bf16x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rz_satfinite_relu_s2f6x2_bf16x2(a: bf16x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2(a: bf16x2, scales: ue8m0x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2(a: bf16x2, scales: ue8m0x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2(a: bf16x2, scales: ue8m0x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2(a: bf16x2, scales: ue8m0x2) -> s2f6x2:
    "Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.\n\nNeeds sm_107a, PTX 9.4."
def cvt_rn_bf16x2_s2f6x2(a: s2f6x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_relu_bf16x2_s2f6x2(a: s2f6x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_bf16x2_s2f6x2(a: s2f6x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_bf16x2_s2f6x2(a: s2f6x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_scaled_n2_ue8m0_bf16x2_s2f6x2(a: s2f6x2, scales: ue8m0x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_relu_scaled_n2_ue8m0_bf16x2_s2f6x2(a: s2f6x2, scales: ue8m0x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_s2f6x2(a: s2f6x2, scales: ue8m0x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
def cvt_rn_satfinite_relu_scaled_n2_ue8m0_bf16x2_s2f6x2(a: s2f6x2, scales: ue8m0x2) -> bf16x2:
    "Widens two fixed-point bytes to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1."
