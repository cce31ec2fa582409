# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_set.pyi. Do not edit.
from . import b16, b32, b64, bf16, bf16x2, f16, f16x2, f32, f64, pred, s16, s16x2, s32, s64, s8x4, u16, u16x2, u32, u64, u8x4

def set_eq_u32_b16(a: b16, b: b16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_b32(a: b32, b: b32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_b64(a: b64, b: b64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_b16(a: b16, b: b16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_b32(a: b32, b: b32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_b64(a: b64, b: b64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lo_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lo_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ls_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ls_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_hi_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_hi_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_hs_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_hs_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_u16(a: u16, b: u16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_u32(a: u32, b: u32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_u64(a: u64, b: u64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_s16(a: s16, b: s16) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_s32(a: s32, b: s32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_s64(a: s64, b: s64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_s32_u32(a: u32, b: u32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_s32_s32(a: s32, b: s32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_f32_u32(a: u32, b: u32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_f32_s32(a: s32, b: s32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_ftz_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_ftz_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_and_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_and_u32_u32(a: u32, b: u32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_and_u32_f32(a: f32, b: f32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_or_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_xor_u32_s32(a: s32, b: s32, c: pred) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_u32_f32(a: f32, b: f32) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_u32_f64(a: f64, b: f64) -> u32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_s32_f32(a: f32, b: f32) -> s32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_f32_f32(a: f32, b: f32) -> f32:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_eq_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_eq_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_eq_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ne_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ne_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ne_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ne_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_lt_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_lt_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_lt_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_lt_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_le_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_le_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_le_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_le_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_gt_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_gt_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_gt_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_gt_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ge_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ge_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ge_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_ge_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Compares packed integers lane by lane.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def set_eq_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_eq_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_eq_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_eq_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_eq_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ne_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ne_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_lt_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_lt_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_le_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_le_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gt_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gt_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_u16_f16(a: f16, b: f16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ge_u16_bf16(a: bf16, b: bf16) -> u16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_f16_f32(a: f32, b: f32) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_bf16_f32(a: f32, b: f32) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_ftz_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ge_ftz_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_eq_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_eq_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_eq_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_eq_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_eq_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_eq_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ne_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ne_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ne_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ne_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_lt_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_lt_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_lt_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_lt_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_le_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_le_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_le_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_le_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gt_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gt_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gt_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gt_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ge_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ge_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ge_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ge_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_equ_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_equ_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_equ_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_equ_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_equ_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_equ_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_equ_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_neu_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_neu_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_neu_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_neu_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_neu_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_neu_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_neu_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ltu_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ltu_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_ltu_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ltu_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ltu_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_ltu_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_ltu_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_leu_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_leu_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_leu_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_leu_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_leu_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_leu_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_leu_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gtu_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gtu_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_gtu_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gtu_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gtu_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_gtu_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_gtu_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_geu_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_geu_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_geu_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_geu_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_geu_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_geu_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_geu_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_num_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_num_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_num_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_num_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_num_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_num_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_num_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_nan_u32_f16(a: f16, b: f16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_nan_u32_f16x2(a: f16x2, b: f16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.5."
def set_nan_u32_bf16(a: bf16, b: bf16) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_nan_u32_bf16x2(a: bf16x2, b: bf16x2) -> u32:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_nan_f16_f16(a: f16, b: f16) -> f16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_bf16_bf16(a: bf16, b: bf16) -> bf16:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def set_nan_f16x2_f16x2(a: f16x2, b: f16x2) -> f16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def set_nan_bf16x2_bf16x2(a: bf16x2, b: bf16x2) -> bf16x2:
    "Compares `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
