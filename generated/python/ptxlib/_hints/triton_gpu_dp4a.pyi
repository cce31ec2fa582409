# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_dp4a.pyi. Do not edit.
from . import s16x2, s32, s8x4, u16x2, u32, u8x4

def dp4a_u32_u32(a: u8x4, b: u8x4, c: u32) -> u32:
    "Adds the dot product of the four bytes of `a` and of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp4a_u32_s32(a: u8x4, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the four bytes of `a` and of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp4a_s32_u32(a: s8x4, b: u8x4, c: s32) -> s32:
    "Adds the dot product of the four bytes of `a` and of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp4a_s32_s32(a: s8x4, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the four bytes of `a` and of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_lo_u32_u32(a: u16x2, b: u8x4, c: u32) -> u32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_lo_u32_s32(a: u16x2, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_lo_s32_u32(a: s16x2, b: u8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_lo_s32_s32(a: s16x2, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_hi_u32_u32(a: u16x2, b: u8x4, c: u32) -> u32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_hi_u32_s32(a: u16x2, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_hi_s32_u32(a: s16x2, b: u8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
def dp2a_hi_s32_s32(a: s16x2, b: s8x4, c: s32) -> s32:
    "Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.\n\nNeeds sm_75 and later, PTX 6.3."
