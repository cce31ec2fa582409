# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_cvt_int.pyi. Do not edit.
from . import b32, s16, s16x2, s32, s64, s8, u16, u16x2, u32, u64, u8

def cvt_u8_u8(a: u8) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_u16(a: u16) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_u32(a: u32) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_u64(a: u64) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_s8(a: s8) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_s16(a: s16) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_s32(a: s32) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u8_s64(a: s64) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_u8(a: u8) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_u16(a: u16) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_u32(a: u32) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_u64(a: u64) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_s8(a: s8) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_s16(a: s16) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_s32(a: s32) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u16_s64(a: s64) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_u8(a: u8) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_u16(a: u16) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_u32(a: u32) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_u64(a: u64) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_s8(a: s8) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_s16(a: s16) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_s32(a: s32) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u32_s64(a: s64) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_u8(a: u8) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_u16(a: u16) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_u32(a: u32) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_u64(a: u64) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_s8(a: s8) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_s16(a: s16) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_s32(a: s32) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_u64_s64(a: s64) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_u8(a: u8) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_u16(a: u16) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_u32(a: u32) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_u64(a: u64) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_s8(a: s8) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_s16(a: s16) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_s32(a: s32) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s8_s64(a: s64) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_u8(a: u8) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_u16(a: u16) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_u32(a: u32) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_u64(a: u64) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_s8(a: s8) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_s16(a: s16) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_s32(a: s32) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s16_s64(a: s64) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_u8(a: u8) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_u16(a: u16) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_u32(a: u32) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_u64(a: u64) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_s8(a: s8) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_s16(a: s16) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_s32(a: s32) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s32_s64(a: s64) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_u8(a: u8) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_u16(a: u16) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_u32(a: u32) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_u64(a: u64) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_s8(a: s8) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_s16(a: s16) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_s32(a: s32) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_s64_s64(a: s64) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_s8(a: s8) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_s16(a: s16) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_s32(a: s32) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_s64(a: s64) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_s8(a: s8) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_s16(a: s16) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_s32(a: s32) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_s64(a: s64) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u32_s8(a: s8) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u32_s16(a: s16) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u32_s32(a: s32) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u32_s64(a: s64) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u64_s8(a: s8) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u64_s16(a: s16) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u64_s32(a: s32) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u64_s64(a: s64) -> u64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_u16(a: u16) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_u32(a: u32) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u8_u64(a: u64) -> u8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_u32(a: u32) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u16_u64(a: u64) -> u16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_u32_u64(a: u64) -> u32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_u8(a: u8) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_u16(a: u16) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_u32(a: u32) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_u64(a: u64) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_s16(a: s16) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_s32(a: s32) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s8_s64(a: s64) -> s8:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s16_u16(a: u16) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s16_u32(a: u32) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s16_u64(a: u64) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s16_s32(a: s32) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s16_s64(a: s64) -> s16:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s32_u32(a: u32) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s32_u64(a: u64) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s32_s64(a: s64) -> s32:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_sat_s64_u64(a: u64) -> s64:
    "Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result.\n\nNeeds sm_75 and later, PTX 6.3."
def cvt_pack_sat_u16_s32(a: s32, b: s32) -> u16x2:
    "Clamps two integers to 16 bits and packs them, with `a` in the upper half.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_s16_s32(a: s32, b: s32) -> s16x2:
    "Clamps two integers to 16 bits and packs them, with `a` in the upper half.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_u2_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_u4_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_u8_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_s2_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_s4_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
def cvt_pack_sat_s8_s32_b32(a: s32, b: s32, c: b32) -> b32:
    "Clamps two integers to a narrow type, and shifts them into `c` from below.\n\nNeeds sm_75 and later, PTX 6.5."
