# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_from_int.pyi. Do not edit.
from . import bf16, f16, f32, f64, s16, s32, s64, s8, u16, u32, u64, u8

def cvt_rn_f16_u8(a: u8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_u16(a: u16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_u32(a: u32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_u64(a: u64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_s8(a: s8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_s16(a: s16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_s32(a: s32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f16_s64(a: s64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_bf16_u8(a: u8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_u16(a: u16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_u32(a: u32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_u64(a: u64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_s8(a: s8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_s16(a: s16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_s32(a: s32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_bf16_s64(a: s64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rn_f32_u8(a: u8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_u16(a: u16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_u32(a: u32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_u64(a: u64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_s8(a: s8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_s16(a: s16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_s32(a: s32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f32_s64(a: s64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_u8(a: u8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_u16(a: u16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_u32(a: u32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_u64(a: u64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_s8(a: s8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_s16(a: s16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_s32(a: s32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rn_f64_s64(a: s64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_u8(a: u8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_u16(a: u16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_u32(a: u32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_u64(a: u64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_s8(a: s8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_s16(a: s16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_s32(a: s32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f16_s64(a: s64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_bf16_u8(a: u8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_u16(a: u16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_u32(a: u32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_u64(a: u64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_s8(a: s8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_s16(a: s16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_s32(a: s32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_bf16_s64(a: s64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rz_f32_u8(a: u8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_u16(a: u16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_u32(a: u32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_u64(a: u64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_s8(a: s8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_s16(a: s16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_s32(a: s32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f32_s64(a: s64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_u8(a: u8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_u16(a: u16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_u32(a: u32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_u64(a: u64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_s8(a: s8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_s16(a: s16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_s32(a: s32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rz_f64_s64(a: s64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_u8(a: u8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_u16(a: u16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_u32(a: u32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_u64(a: u64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_s8(a: s8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_s16(a: s16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_s32(a: s32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f16_s64(a: s64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_bf16_u8(a: u8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_u16(a: u16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_u32(a: u32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_u64(a: u64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_s8(a: s8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_s16(a: s16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_s32(a: s32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_bf16_s64(a: s64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rm_f32_u8(a: u8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_u16(a: u16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_u32(a: u32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_u64(a: u64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_s8(a: s8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_s16(a: s16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_s32(a: s32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f32_s64(a: s64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_u8(a: u8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_u16(a: u16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_u32(a: u32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_u64(a: u64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_s8(a: s8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_s16(a: s16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_s32(a: s32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rm_f64_s64(a: s64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_u8(a: u8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_u16(a: u16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_u32(a: u32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_u64(a: u64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_s8(a: s8) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_s16(a: s16) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_s32(a: s32) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f16_s64(a: s64) -> f16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_bf16_u8(a: u8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_u16(a: u16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_u32(a: u32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_u64(a: u64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_s8(a: s8) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_s16(a: s16) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_s32(a: s32) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_bf16_s64(a: s64) -> bf16:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_90 and later, PTX 7.8."
def cvt_rp_f32_u8(a: u8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_u16(a: u16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_u32(a: u32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_u64(a: u64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_s8(a: s8) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_s16(a: s16) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_s32(a: s32) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f32_s64(a: s64) -> f32:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_u8(a: u8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_u16(a: u16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_u32(a: u32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_u64(a: u64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_s8(a: s8) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_s16(a: s16) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_s32(a: s32) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_rp_f64_s64(a: s64) -> f64:
    "Converts an integer to a float, rounding where it has more bits than the mantissa.\n\nNeeds sm_75 and later, PTX 6.3."
