# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt.pyi. Do not edit.
from . import b32, bf16, bf16x2, f16, f16x2, f32, f64, tf32

def cvt_f32_f16(a: f16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_f32_f32(a: f32) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_f64_f32(a: f32) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f32_f16(a: f16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f32_f32(a: f32) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f64_f32(a: f32) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_f32_f16(a: f16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_f32_f32(a: f32) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_f64_f32(a: f32) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_sat_f32_f16(a: f16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_sat_f32_f32(a: f32) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_ftz_sat_f64_f32(a: f32) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_f16_f16(a: f16) -> f16:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_f64_f16(a: f16) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_f64_f64(a: f64) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f16_f16(a: f16) -> f16:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f64_f16(a: f16) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_f64_f64(a: f64) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_bf16_bf16(a: bf16) -> bf16:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_f32_bf16(a: bf16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_80 and later, PTX 7.1."
def cvt_ftz_f32_bf16(a: bf16) -> f32:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_f64_bf16(a: bf16) -> f64:
    "Converts a float to a format that holds it exactly.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_bf16_f16(a: f16) -> bf16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_f16_bf16(a: bf16) -> f16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_f16(a: f16) -> bf16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_f16_bf16(a: bf16) -> f16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_f16(a: f16) -> bf16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_f16_bf16(a: bf16) -> f16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_f16(a: f16) -> bf16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_f16_bf16(a: bf16) -> f16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_f16(a: f16) -> bf16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_f16_bf16(a: bf16) -> f16:
    "Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_ftz_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_ftz_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_sat_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_ftz_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_bf16_f64(a: f64) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_ftz_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_ftz_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_sat_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_ftz_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_bf16_f64(a: f64) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_ftz_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_ftz_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_sat_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rm_ftz_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rm_bf16_f64(a: f64) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_ftz_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_ftz_sat_f32_f64(a: f64) -> f32:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_sat_f16_f64(a: f64) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rp_ftz_bf16_f32(a: f32) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rp_bf16_f64(a: f64) -> bf16:
    "Rounds a float to a narrower format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_ftz_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_ftz_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_ftz_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_ftz_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_ftz_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_ftz_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_ftz_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_ftz_sat_f16_f32(a: f32) -> f16:
    "Rounds a float to a narrower format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_bf16_bf16(a: bf16) -> bf16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_bf16_bf16(a: bf16) -> bf16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_sat_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_sat_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_bf16_bf16(a: bf16) -> bf16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_sat_f32_f32(a: f32) -> f32:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_sat_f16_f16(a: f16) -> f16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_sat_f64_f64(a: f64) -> f64:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_bf16_bf16(a: bf16) -> bf16:
    "Rounds a float to a whole number, in the same format.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_satfinite_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_75 and later, PTX 8.1."
def cvt_rn_satfinite_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_relu_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_relu_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_relu_satfinite_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_relu_satfinite_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_pzo_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_pzo_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_75 and later, PTX 8.1."
def cvt_rz_satfinite_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_relu_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_relu_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_relu_satfinite_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_relu_satfinite_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_pzo_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_pzo_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_f16_f32(a: f32) -> f16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_bf16_f32(a: f32) -> bf16:
    "Rounds a float to 16 bits and limits the result.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_satfinite_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_satfinite_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_relu_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_relu_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rn_relu_satfinite_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_relu_satfinite_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_pzo_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_pzo_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_pzo_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_satfinite_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_satfinite_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_relu_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_relu_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rz_relu_satfinite_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_relu_satfinite_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rz_pzo_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_pzo_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_f16x2_f32(a: f32, b: f32) -> f16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_pzo_bf16x2_f32(a: f32, b: f32) -> bf16x2:
    "Packs two floats as 16-bit floats, with `a` in the upper half.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rs_f16x2_f32(a: f32, b: f32, rbits: b32) -> f16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_bf16x2_f32(a: f32, b: f32, rbits: b32) -> bf16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_satfinite_f16x2_f32(a: f32, b: f32, rbits: b32) -> f16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_satfinite_bf16x2_f32(a: f32, b: f32, rbits: b32) -> bf16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_f16x2_f32(a: f32, b: f32, rbits: b32) -> f16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_bf16x2_f32(a: f32, b: f32, rbits: b32) -> bf16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_satfinite_f16x2_f32(a: f32, b: f32, rbits: b32) -> f16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rs_relu_satfinite_bf16x2_f32(a: f32, b: f32, rbits: b32) -> bf16x2:
    "Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.\n\nNeeds sm_100a, sm_103a, sm_107a, PTX 8.7."
def cvt_rna_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_80 and later, PTX 7.0."
def cvt_rna_satfinite_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_80 and later, PTX 8.1."
def cvt_rn_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_relu_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_pzo_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rn_satfinite_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_100 and later, PTX 8.6."
def cvt_rn_satfinite_relu_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_100 and later, PTX 8.6."
def cvt_rn_satfinite_pzo_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_relu_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_pzo_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cvt_rz_satfinite_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_100 and later, PTX 8.6."
def cvt_rz_satfinite_relu_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_100 and later, PTX 8.6."
def cvt_rz_satfinite_pzo_tf32_f32(a: f32) -> tf32:
    "Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
