# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_scale.pyi. Do not edit.
from . import b8, bf16x2, f16x2, f32, ue5m3x2, ue8m0x2

def cvt_rz_ue8m0x2_f32(a: f32, b: f32) -> ue8m0x2:
    "Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rz_satfinite_ue8m0x2_f32(a: f32, b: f32) -> ue8m0x2:
    "Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rp_ue8m0x2_f32(a: f32, b: f32) -> ue8m0x2:
    "Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rp_satfinite_ue8m0x2_f32(a: f32, b: f32) -> ue8m0x2:
    "Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rz_ue8m0x2_bf16x2(a: bf16x2) -> ue8m0x2:
    "Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rz_satfinite_ue8m0x2_bf16x2(a: bf16x2) -> ue8m0x2:
    "Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rp_ue8m0x2_bf16x2(a: bf16x2) -> ue8m0x2:
    "Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rp_satfinite_ue8m0x2_bf16x2(a: bf16x2) -> ue8m0x2:
    "Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_bf16x2_ue8m0x2(a: ue8m0x2) -> bf16x2:
    "Widens two power-of-two scales to bf16, keeping the order of the lanes.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_satfinite_ue5m3x2_f32(a: f32, b: f32) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_scaled_n1_ue8m0_ue5m3x2_f32(a: f32, b: f32, scale: b8) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f32(a: f32, b: f32, scale: b8) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_scaled_n1_ue8m0_ue5m3x2_f32(a: f32, b: f32, scale: b8) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f32(a: f32, b: f32, scale: b8) -> ue5m3x2:
    "Packs two floats as ue5m3 scales, with `a` in the upper byte.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_satfinite_ue5m3x2_f16x2(a: f16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rp_satfinite_ue5m3x2_bf16x2(a: bf16x2) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_scaled_n1_ue8m0_ue5m3x2_f16x2(a: f16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_scaled_n1_ue8m0_ue5m3x2_bf16x2(a: bf16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2(a: f16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2(a: bf16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_scaled_n1_ue8m0_ue5m3x2_f16x2(a: f16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_scaled_n1_ue8m0_ue5m3x2_bf16x2(a: bf16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2(a: f16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2(a: bf16x2, scale: b8) -> ue5m3x2:
    "Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_f16x2_ue5m3x2(a: ue5m3x2) -> f16x2:
    "Widens two ue5m3 scales to f16, keeping the order of the lanes. ue5m3 is an unsigned 8-bit float.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_bf16x2_ue5m3x2(a: ue5m3x2) -> bf16x2:
    "Widens two ue5m3 scales to bf16, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_bf16x2_ue5m3x2(a: ue5m3x2) -> bf16x2:
    "Widens two ue5m3 scales to bf16, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_scaled_n2_ue8m0_bf16x2_ue5m3x2(a: ue5m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens two ue5m3 scales to bf16, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_ue5m3x2(a: ue5m3x2, scales: ue8m0x2) -> bf16x2:
    "Widens two ue5m3 scales to bf16, keeping the order of the lanes.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
