# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_to_int.pyi. Do not edit.
from . import bf16, f16, f32, f64, s16, s32, s64, s8, u16, u32, u64, u8

def cvt_rni_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u8_bf16(a: bf16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u16_bf16(a: bf16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u32_bf16(a: bf16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u64_bf16(a: bf16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s8_bf16(a: bf16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s16_bf16(a: bf16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s32_bf16(a: bf16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s64_bf16(a: bf16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rni_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u8_bf16(a: bf16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u16_bf16(a: bf16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u32_bf16(a: bf16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u64_bf16(a: bf16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s8_bf16(a: bf16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s16_bf16(a: bf16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s32_bf16(a: bf16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s64_bf16(a: bf16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rzi_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u8_bf16(a: bf16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u16_bf16(a: bf16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u32_bf16(a: bf16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u64_bf16(a: bf16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s8_bf16(a: bf16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s16_bf16(a: bf16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s32_bf16(a: bf16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s64_bf16(a: bf16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rmi_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u8_bf16(a: bf16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u16_bf16(a: bf16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u32_bf16(a: bf16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u64_bf16(a: bf16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s8_bf16(a: bf16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s16_bf16(a: bf16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s32_bf16(a: bf16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s64_bf16(a: bf16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rpi_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_ftz_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_ftz_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rmi_ftz_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rpi_ftz_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rni_sat_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u8_f16(a: f16) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u8_f32(a: f32) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u8_f64(a: f64) -> u8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u16_f16(a: f16) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u16_f32(a: f32) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u16_f64(a: f64) -> u16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u32_f16(a: f16) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u32_f32(a: f32) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u32_f64(a: f64) -> u32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u64_f16(a: f16) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u64_f32(a: f32) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_u64_f64(a: f64) -> u64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s8_f16(a: f16) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s8_f32(a: f32) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s8_f64(a: f64) -> s8:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s16_f16(a: f16) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s16_f32(a: f32) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s16_f64(a: f64) -> s16:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s32_f16(a: f16) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s32_f32(a: f32) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s32_f64(a: f64) -> s32:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s64_f16(a: f16) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s64_f32(a: f32) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rzi_sat_s64_f64(a: f64) -> s64:
    "Rounds a float to an integer, clamped to the result's range with or without `.sat`.\n\nNeeds sm_75 and later, PTX 6.3."
