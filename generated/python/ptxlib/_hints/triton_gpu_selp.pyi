# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_selp.pyi. Do not edit.
from . import b16, b32, b64, f32, f64, pred, s16, s32, s64, u16, u32, u64

def selp_b16(a: b16, b: b16, condition: pred) -> b16:
    "Returns `a` where `condition` holds, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def selp_b32(a: b32, b: b32, condition: pred) -> b32:
    "Returns `a` where `condition` holds, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def selp_b64(a: b64, b: b64, condition: pred) -> b64:
    "Returns `a` where `condition` holds, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b16_s32(a: b16, b: b16, c: s32) -> b16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b32_s32(a: b32, b: b32, c: s32) -> b32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b64_s32(a: b64, b: b64, c: s32) -> b64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u16_s32(a: u16, b: u16, c: s32) -> u16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u32_s32(a: u32, b: u32, c: s32) -> u32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u64_s32(a: u64, b: u64, c: s32) -> u64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s16_s32(a: s16, b: s16, c: s32) -> s16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s32_s32(a: s32, b: s32, c: s32) -> s32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s64_s32(a: s64, b: s64, c: s32) -> s64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_f32_s32(a: f32, b: f32, c: s32) -> f32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_f64_s32(a: f64, b: f64, c: s32) -> f64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b16_f32(a: b16, b: b16, c: f32) -> b16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b32_f32(a: b32, b: b32, c: f32) -> b32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_b64_f32(a: b64, b: b64, c: f32) -> b64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u16_f32(a: u16, b: u16, c: f32) -> u16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u32_f32(a: u32, b: u32, c: f32) -> u32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_u64_f32(a: u64, b: u64, c: f32) -> u64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s16_f32(a: s16, b: s16, c: f32) -> s16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s32_f32(a: s32, b: s32, c: f32) -> s32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_s64_f32(a: s64, b: s64, c: f32) -> s64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_f32_f32(a: f32, b: f32, c: f32) -> f32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_f64_f32(a: f64, b: f64, c: f32) -> f64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_b16_f32(a: b16, b: b16, c: f32) -> b16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_b32_f32(a: b32, b: b32, c: f32) -> b32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_b64_f32(a: b64, b: b64, c: f32) -> b64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_u16_f32(a: u16, b: u16, c: f32) -> u16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_u32_f32(a: u32, b: u32, c: f32) -> u32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_u64_f32(a: u64, b: u64, c: f32) -> u64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_s16_f32(a: s16, b: s16, c: f32) -> s16:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_s32_f32(a: s32, b: s32, c: f32) -> s32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_s64_f32(a: s64, b: s64, c: f32) -> s64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_f32_f32(a: f32, b: f32, c: f32) -> f32:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def slct_ftz_f64_f32(a: f64, b: f64, c: f32) -> f64:
    "Returns `a` where `c` is zero or more, and `b` otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
