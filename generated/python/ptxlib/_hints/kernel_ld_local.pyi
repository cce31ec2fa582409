# Written by `catalog gen` as python/ptxlib/_hints/kernel_ld_local.pyi. Do not edit.
from . import Local, Regs, b128, b16, b32, b64, b8, s32

def ld_local_b8(addr: Local) -> b8:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_b16(addr: Local) -> b16:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_b32(addr: Local) -> b32:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_b64(addr: Local) -> b64:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_b128(addr: Local) -> b128:
    "Loads from this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def ld_local_s8(addr: Local) -> s32:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_s16(addr: Local) -> s32:
    "Loads from this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_v2_b32(addr: Local) -> Regs[b32]:
    "Loads from this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_v4_b32(addr: Local) -> Regs[b32]:
    "Loads from this thread's local memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def ld_local_v2_b64(addr: Local) -> Regs[b64]:
    "Loads from this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
