# Written by `catalog gen` as python/ptxlib/_hints/all_prmt.pyi. Do not edit.
from . import b32

def prmt_b32(a: b32, b: b32, selector: b32) -> b32:
    "Builds a word from any four of the eight bytes of `a` (0 to 3) and `b` (4 to 7).\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_f4e(a: b32, b: b32, selector: b32) -> b32:
    "Four consecutive bytes of `a` (0 to 3) and `b` (4 to 7), as for an unaligned read.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_b4e(a: b32, b: b32, selector: b32) -> b32:
    "Four consecutive bytes of `a` (0 to 3) and `b` (4 to 7), as for an unaligned read.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_rc8(a: b32, b: b32, selector: b32) -> b32:
    "Repeats one byte (`.rc8`) or one half (`.rc16`) of `a` across the word.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_rc16(a: b32, b: b32, selector: b32) -> b32:
    "Repeats one byte (`.rc8`) or one half (`.rc16`) of `a` across the word.\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_ecl(a: b32, b: b32, selector: b32) -> b32:
    "Copies one byte of `a` over the bytes below it (`.ecl`) or above it (`.ecr`).\n\nNeeds sm_75 and later, PTX 6.3."
def prmt_b32_ecr(a: b32, b: b32, selector: b32) -> b32:
    "Copies one byte of `a` over the bytes below it (`.ecl`) or above it (`.ecr`).\n\nNeeds sm_75 and later, PTX 6.3."
