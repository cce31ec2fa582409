# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_logic.pyi. Do not edit.
from . import b16, b32, b64, pred, s16, s32, s64, u16, u32, u64

def and_pred(a: pred, b: pred) -> pred:
    "The bits that are set in both `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def and_b16(a: b16, b: b16) -> b16:
    "The bits that are set in both `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def and_b32(a: b32, b: b32) -> b32:
    "The bits that are set in both `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def and_b64(a: b64, b: b64) -> b64:
    "The bits that are set in both `a` and `b`.\n\nNeeds sm_75 and later, PTX 6.3."
def or_pred(a: pred, b: pred) -> pred:
    "The bits that are set in `a`, in `b` or in both.\n\nNeeds sm_75 and later, PTX 6.3."
def or_b16(a: b16, b: b16) -> b16:
    "The bits that are set in `a`, in `b` or in both.\n\nNeeds sm_75 and later, PTX 6.3."
def or_b32(a: b32, b: b32) -> b32:
    "The bits that are set in `a`, in `b` or in both.\n\nNeeds sm_75 and later, PTX 6.3."
def or_b64(a: b64, b: b64) -> b64:
    "The bits that are set in `a`, in `b` or in both.\n\nNeeds sm_75 and later, PTX 6.3."
def xor_pred(a: pred, b: pred) -> pred:
    "The bits in which `a` and `b` differ.\n\nNeeds sm_75 and later, PTX 6.3."
def xor_b16(a: b16, b: b16) -> b16:
    "The bits in which `a` and `b` differ.\n\nNeeds sm_75 and later, PTX 6.3."
def xor_b32(a: b32, b: b32) -> b32:
    "The bits in which `a` and `b` differ.\n\nNeeds sm_75 and later, PTX 6.3."
def xor_b64(a: b64, b: b64) -> b64:
    "The bits in which `a` and `b` differ.\n\nNeeds sm_75 and later, PTX 6.3."
def not_pred(a: pred) -> pred:
    "Flips every bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def not_b16(a: b16) -> b16:
    "Flips every bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def not_b32(a: b32) -> b32:
    "Flips every bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def not_b64(a: b64) -> b64:
    "Flips every bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def cnot_b16(a: b16) -> b16:
    "Gives 1 where `a` is zero, and 0 otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def cnot_b32(a: b32) -> b32:
    "Gives 1 where `a` is zero, and 0 otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def cnot_b64(a: b64) -> b64:
    "Gives 1 where `a` is zero, and 0 otherwise.\n\nNeeds sm_75 and later, PTX 6.3."
def lop3_b32(a: b32, b: b32, c: b32, lut: int) -> b32:
    "Any bitwise function of three inputs, given by its truth table `lut`.\n\nlut is 0..255.\n\nNeeds sm_75 and later, PTX 6.3."
def lop3_or_b32(a: b32, b: b32, c: b32, lut: int, q: pred) -> tuple[b32, pred]:
    "Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.\n\nlut is 0..255.\n\nNeeds sm_75 and later, PTX 8.2."
def lop3_or_b32_sink(a: b32, b: b32, c: b32, lut: int, q: pred) -> pred:
    "Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.\n\nlut is 0..255.\n\nNeeds sm_75 and later, PTX 8.2."
def lop3_and_b32(a: b32, b: b32, c: b32, lut: int, q: pred) -> tuple[b32, pred]:
    "Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.\n\nlut is 0..255.\n\nNeeds sm_75 and later, PTX 8.2."
def lop3_and_b32_sink(a: b32, b: b32, c: b32, lut: int, q: pred) -> pred:
    "Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.\n\nlut is 0..255.\n\nNeeds sm_75 and later, PTX 8.2."
def shf_l_clamp_b32(lo: b32, hi: b32, shift: u32) -> b32:
    "Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right).\n\nNeeds sm_75 and later, PTX 6.3."
def shf_l_wrap_b32(lo: b32, hi: b32, shift: u32) -> b32:
    "Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right).\n\nNeeds sm_75 and later, PTX 6.3."
def shf_r_clamp_b32(lo: b32, hi: b32, shift: u32) -> b32:
    "Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right).\n\nNeeds sm_75 and later, PTX 6.3."
def shf_r_wrap_b32(lo: b32, hi: b32, shift: u32) -> b32:
    "Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right).\n\nNeeds sm_75 and later, PTX 6.3."
def shl_b16(a: b16, shift: u32) -> b16:
    "Shifts `a` left.\n\nNeeds sm_75 and later, PTX 6.3."
def shl_b32(a: b32, shift: u32) -> b32:
    "Shifts `a` left.\n\nNeeds sm_75 and later, PTX 6.3."
def shl_b64(a: b64, shift: u32) -> b64:
    "Shifts `a` left.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_b16(a: b16, shift: u32) -> b16:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_b32(a: b32, shift: u32) -> b32:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_b64(a: b64, shift: u32) -> b64:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_u16(a: u16, shift: u32) -> u16:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_u32(a: u32, shift: u32) -> u32:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_u64(a: u64, shift: u32) -> u64:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_s16(a: s16, shift: u32) -> s16:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_s32(a: s32, shift: u32) -> s32:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
def shr_s64(a: s64, shift: u32) -> s64:
    "Shifts `a` right, filling with its sign for signed types and with zeros for the others.\n\nNeeds sm_75 and later, PTX 6.3."
