# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_setp.pyi. Do not edit.
from . import b16, b32, b64, bf16, bf16x2, f16, f16x2, f32, f64, pred, s16, s32, s64, u16, u32, u64

def setp_eq_b16(a: b16, b: b16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_b32(a: b32, b: b32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_b64(a: b64, b: b64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_b16(a: b16, b: b16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_b64(a: b64, b: b64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_u16(a: u16, b: u16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_b16(a: b16, b: b16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_b64(a: b64, b: b64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_u16(a: u16, b: u16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_xor_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_b16(a: b16, b: b16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_b32(a: b32, b: b32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_b64(a: b64, b: b64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_b16(a: b16, b: b16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_b64(a: b64, b: b64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_u16(a: u16, b: u16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_b16(a: b16, b: b16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_b64(a: b64, b: b64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_u16(a: u16, b: u16, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_xor_b32(a: b32, b: b32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_s16(a: s16, b: s16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_s32(a: s32, b: s32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_s64(a: s64, b: s64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_and_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_and_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_and_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_or_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_or_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_or_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_xor_u32(a: u32, b: u32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_xor_s32(a: s32, b: s32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_xor_f32(a: f32, b: f32, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_and_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_and_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_or_u64(a: u64, b: u64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_or_s64(a: s64, b: s64, c: pred) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lo_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lo_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lo_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ls_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ls_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ls_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hi_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hi_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hi_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hs_u16(a: u16, b: u16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hs_u32(a: u32, b: u32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_hs_u64(a: u64, b: u64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_ftz_f32(a: f32, b: f32) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_f64(a: f64, b: f64) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ne_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_lt_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_le_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_gt_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ge_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_equ_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_neu_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ltu_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_leu_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_gtu_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_geu_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_num_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_nan_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_ftz_f16(a: f16, b: f16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_bf16(a: bf16, b: bf16) -> pred:
    "Compares `a` and `b`.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_eq_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_eq_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ne_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ne_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_lt_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_lt_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_le_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_le_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_gt_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gt_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ge_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ge_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_equ_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_equ_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_neu_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_neu_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_ltu_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_ltu_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_leu_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_leu_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_gtu_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_gtu_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_geu_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_geu_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_num_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_num_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
def setp_nan_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_ftz_f16x2(a: f16x2, b: f16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_75 and later, PTX 6.3."
def setp_nan_bf16x2(a: bf16x2, b: bf16x2) -> tuple[pred, pred]:
    "Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both.\n\nNeeds sm_90 and later, PTX 7.8."
