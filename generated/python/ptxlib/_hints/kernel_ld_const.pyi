# Written by `catalog gen` as python/ptxlib/_hints/kernel_ld_const.pyi. Do not edit.
from . import Constant, Regs, b128, b16, b32, b64, b8, s32

def ld_const_b8(addr: Constant) -> b8:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_b16(addr: Constant) -> b16:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_b32(addr: Constant) -> b32:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_b64(addr: Constant) -> b64:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_b128(addr: Constant) -> b128:
    "Loads from constant memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def ld_const_s8(addr: Constant) -> s32:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_s16(addr: Constant) -> s32:
    "Loads from constant memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_v2_b32(addr: Constant) -> Regs[b32]:
    "Loads from constant memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_v4_b32(addr: Constant) -> Regs[b32]:
    "Loads from constant memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_const_v2_b64(addr: Constant) -> Regs[b64]:
    "Loads from constant memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
