# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_integer.pyi. Do not edit.
from . import s16, s16x2, s32, s64, s8x4, u16, u16x2, u32, u64, u8x4

def abs_s16(a: s16) -> s16:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def abs_s32(a: s32) -> s32:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def abs_s64(a: s64) -> s64:
    "The magnitude of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_s16(a: s16) -> s16:
    "The two's complement of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_s32(a: s32) -> s32:
    "The two's complement of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_s64(a: s64) -> s64:
    "The two's complement of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def neg_s8x4(a: s8x4) -> s8x4:
    "The two's complement of `a`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_u16(a: u16, b: u16) -> u16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_u32(a: u32, b: u32) -> u32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_u64(a: u64, b: u64) -> u64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_s16(a: s16, b: s16) -> s16:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_s32(a: s32, b: s32) -> s32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_s64(a: s64, b: s64) -> s64:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def add_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def add_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_sat_u32(a: u32, b: u32) -> u32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_sat_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_sat_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_sat_s32(a: s32, b: s32) -> s32:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def add_sat_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def add_sat_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Adds `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def sub_u16(a: u16, b: u16) -> u16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_u32(a: u32, b: u32) -> u32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_u64(a: u64, b: u64) -> u64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_s16(a: s16, b: s16) -> s16:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_s32(a: s32, b: s32) -> s32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_s64(a: s64, b: s64) -> s64:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def sub_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def sub_sat_s32(a: s32, b: s32) -> s32:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_sat_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def sub_sat_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "Subtracts `b` from `a`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def div_u16(a: u16, b: u16) -> u16:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def div_u32(a: u32, b: u32) -> u32:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def div_u64(a: u64, b: u64) -> u64:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def div_s16(a: s16, b: s16) -> s16:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def div_s32(a: s32, b: s32) -> s32:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def div_s64(a: s64, b: s64) -> s64:
    "The integer quotient of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_u16(a: u16, b: u16) -> u16:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_u32(a: u32, b: u32) -> u32:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_u64(a: u64, b: u64) -> u64:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_s16(a: s16, b: s16) -> s16:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_s32(a: s32, b: s32) -> s32:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def rem_s64(a: s64, b: s64) -> s64:
    "What is left of `a` after dividing by `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_u16(a: u16, b: u16, c: u16) -> u16:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_u32(a: u32, b: u32, c: u32) -> u32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_u64(a: u64, b: u64, c: u64) -> u64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_s16(a: s16, b: s16, c: s16) -> s16:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_s32(a: s32, b: s32, c: s32) -> s32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_s64(a: s64, b: s64, c: s64) -> s64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_u16(a: u16, b: u16, c: u16) -> u16:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_u32(a: u32, b: u32, c: u32) -> u32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_u64(a: u64, b: u64, c: u64) -> u64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_s16(a: s16, b: s16, c: s16) -> s16:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_s32(a: s32, b: s32, c: s32) -> s32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_s64(a: s64, b: s64, c: s64) -> s64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_wide_u16(a: u16, b: u16, c: u32) -> u32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_wide_u32(a: u32, b: u32, c: u64) -> u64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_wide_s16(a: s16, b: s16, c: s32) -> s32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_wide_s32(a: s32, b: s32, c: s64) -> s64:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_sat_s32(a: s32, b: s32, c: s32) -> s32:
    "Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`.\n\nNeeds sm_75 and later, PTX 6.3."
def clmad_hi_u64(a: u64, b: u64, c: u64) -> u64:
    "Carry-less multiply-add, as in CRCs and GHASH.\n\nNeeds sm_80 and later, PTX 9.3."
def clmad_lo_u64(a: u64, b: u64, c: u64) -> u64:
    "Carry-less multiply-add, as in CRCs and GHASH.\n\nNeeds sm_80 and later, PTX 9.3."
def mad24_hi_u32(a: u32, b: u32, c: u32) -> u32:
    "Multiplies two 24-bit values and adds `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad24_hi_s32(a: s32, b: s32, c: s32) -> s32:
    "Multiplies two 24-bit values and adds `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad24_lo_u32(a: u32, b: u32, c: u32) -> u32:
    "Multiplies two 24-bit values and adds `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad24_lo_s32(a: s32, b: s32, c: s32) -> s32:
    "Multiplies two 24-bit values and adds `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def mad24_hi_sat_s32(a: s32, b: s32, c: s32) -> s32:
    "Multiplies two 24-bit values and adds `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_u16(a: u16, b: u16, c: u16) -> u16:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_u32(a: u32, b: u32, c: u32) -> u32:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_u64(a: u64, b: u64, c: u64) -> u64:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_s16(a: s16, b: s16, c: s16) -> s16:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_s32(a: s32, b: s32, c: s32) -> s32:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def sad_s64(a: s64, b: s64, c: s64) -> s64:
    "Adds the distance between `a` and `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def min_u16(a: u16, b: u16) -> u16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_u32(a: u32, b: u32) -> u32:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_u64(a: u64, b: u64) -> u64:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_s16(a: s16, b: s16) -> s16:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_s32(a: s32, b: s32) -> s32:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_s64(a: s64, b: s64) -> s64:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def min_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def min_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def min_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def min_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def min_relu_s32(a: s32, b: s32) -> s32:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def min_relu_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def min_relu_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "The smaller of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def max_u16(a: u16, b: u16) -> u16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_u32(a: u32, b: u32) -> u32:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_u64(a: u64, b: u64) -> u64:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_s16(a: s16, b: s16) -> s16:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_s32(a: s32, b: s32) -> s32:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_s64(a: s64, b: s64) -> s64:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 6.3."
def max_u16x2(a: u16x2, b: u16x2) -> u16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def max_u8x4(a: u8x4, b: u8x4) -> u8x4:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def max_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def max_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def max_relu_s32(a: s32, b: s32) -> s32:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def max_relu_s16x2(a: s16x2, b: s16x2) -> s16x2:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 8.0."
def max_relu_s8x4(a: s8x4, b: s8x4) -> s8x4:
    "The larger of `a` and `b`, lane by lane if packed.\n\nNeeds sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2."
def mul_hi_u16(a: u16, b: u16) -> u16:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_hi_u32(a: u32, b: u32) -> u32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_hi_u64(a: u64, b: u64) -> u64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_hi_s16(a: s16, b: s16) -> s16:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_hi_s32(a: s32, b: s32) -> s32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_hi_s64(a: s64, b: s64) -> s64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_u16(a: u16, b: u16) -> u16:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_u32(a: u32, b: u32) -> u32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_u64(a: u64, b: u64) -> u64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_s16(a: s16, b: s16) -> s16:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_s32(a: s32, b: s32) -> s32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_lo_s64(a: s64, b: s64) -> s64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_wide_u16(a: u16, b: u16) -> u32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_wide_u32(a: u32, b: u32) -> u64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_wide_s16(a: s16, b: s16) -> s32:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul_wide_s32(a: s32, b: s32) -> s64:
    "The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def mul24_hi_u32(a: u32, b: u32) -> u32:
    "Multiplies two 24-bit values.\n\nNeeds sm_75 and later, PTX 6.3."
def mul24_hi_s32(a: s32, b: s32) -> s32:
    "Multiplies two 24-bit values.\n\nNeeds sm_75 and later, PTX 6.3."
def mul24_lo_u32(a: u32, b: u32) -> u32:
    "Multiplies two 24-bit values.\n\nNeeds sm_75 and later, PTX 6.3."
def mul24_lo_s32(a: s32, b: s32) -> s32:
    "Multiplies two 24-bit values.\n\nNeeds sm_75 and later, PTX 6.3."
