# Written by `catalog gen` as python/ptxlib/_hints/kernel_st_local.pyi. Do not edit.
from . import Local, Regs, b128, b16, b32, b64, b8

def st_local_b8(addr: Local, value: b8) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_b16(addr: Local, value: b16) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_b32(addr: Local, value: b32) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_b64(addr: Local, value: b64) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_b128(addr: Local, value: b128) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def st_local_v2_b32(addr: Local, value: Regs[b32]) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_v4_b32(addr: Local, value: Regs[b32]) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nvalue is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def st_local_v2_b64(addr: Local, value: Regs[b64]) -> None:
    "Stores to this thread's local memory, with no ordering.\n\nvalue is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
