# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_prmt.pyi. Do not edit.
from . import b32

def prmt_b32(a: b32, b: b32, selector: b32) -> b32:
    "Builds a word from any four of the eight bytes of `a` (0 to 3) and `b` (4 to 7).\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_f4e(a: b32, b: b32, selector: b32) -> b32:
    "Four bytes of `a` (0 to 3) and `b` (4 to 7) in a row, as for an unaligned read.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_b4e(a: b32, b: b32, selector: b32) -> b32:
    "Four bytes of `a` (0 to 3) and `b` (4 to 7) in a row, as for an unaligned read.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_rc8(a: b32, b: b32, selector: b32) -> b32:
    "Repeats one byte of `a` across the word.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_rc16(a: b32, b: b32, selector: b32) -> b32:
    "Repeats one half of `a` across the word.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_ecl(a: b32, b: b32, selector: b32) -> b32:
    "Copies one byte of `a` over the bytes below it.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_ecr(a: b32, b: b32, selector: b32) -> b32:
    "Copies one byte of `a` over the bytes above it.\n\nNeeds sm_75 and later, PTX 6.3."
