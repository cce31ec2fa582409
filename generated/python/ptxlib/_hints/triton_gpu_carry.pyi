# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_carry.pyi. Do not edit.
from . import s32, s64, u32, u64

def add_cc_u32(a: u32, b: u32) -> tuple[u32, u32]:
    "Adds `a` and `b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64(a: u64, b: u64) -> tuple[u64, u32]:
    "Adds `a` and `b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_s32(a: s32, b: s32) -> tuple[s32, u32]:
    "Adds `a` and `b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_s64(a: s64, b: s64) -> tuple[s64, u32]:
    "Adds `a` and `b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_u32(a: u32, b: u32, carry_in: u32) -> u32:
    "Adds `a`, `b` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_u64(a: u64, b: u64, carry_in: u32) -> u64:
    "Adds `a`, `b` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_s32(a: s32, b: s32, carry_in: u32) -> s32:
    "Adds `a`, `b` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_s64(a: s64, b: s64, carry_in: u32) -> s64:
    "Adds `a`, `b` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_cc_u32(a: u32, b: u32, carry_in: u32) -> tuple[u32, u32]:
    "Adds `a`, `b` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_cc_u64(a: u64, b: u64, carry_in: u32) -> tuple[u64, u32]:
    "Adds `a`, `b` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_cc_s32(a: s32, b: s32, carry_in: u32) -> tuple[s32, u32]:
    "Adds `a`, `b` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def addc_cc_s64(a: s64, b: s64, carry_in: u32) -> tuple[s64, u32]:
    "Adds `a`, `b` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32(a: u32, b: u32) -> tuple[u32, u32]:
    "Subtracts `b` from `a`, and returns the borrow as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64(a: u64, b: u64) -> tuple[u64, u32]:
    "Subtracts `b` from `a`, and returns the borrow as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_s32(a: s32, b: s32) -> tuple[s32, u32]:
    "Subtracts `b` from `a`, and returns the borrow as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_s64(a: s64, b: s64) -> tuple[s64, u32]:
    "Subtracts `b` from `a`, and returns the borrow as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_u32(a: u32, b: u32, borrow_in: u32) -> u32:
    "Subtracts `b` and a borrow from `a`, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_u64(a: u64, b: u64, borrow_in: u32) -> u64:
    "Subtracts `b` and a borrow from `a`, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_s32(a: s32, b: s32, borrow_in: u32) -> s32:
    "Subtracts `b` and a borrow from `a`, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_s64(a: s64, b: s64, borrow_in: u32) -> s64:
    "Subtracts `b` and a borrow from `a`, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_cc_u32(a: u32, b: u32, borrow_in: u32) -> tuple[u32, u32]:
    "Subtracts `b` and a borrow from `a`, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_cc_u64(a: u64, b: u64, borrow_in: u32) -> tuple[u64, u32]:
    "Subtracts `b` and a borrow from `a`, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_cc_s32(a: s32, b: s32, borrow_in: u32) -> tuple[s32, u32]:
    "Subtracts `b` and a borrow from `a`, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def subc_cc_s64(a: s64, b: s64, borrow_in: u32) -> tuple[s64, u32]:
    "Subtracts `b` and a borrow from `a`, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_cc_u32(a: u32, b: u32, c: u32) -> tuple[u32, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_cc_u64(a: u64, b: u64, c: u64) -> tuple[u64, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_cc_s32(a: s32, b: s32, c: s32) -> tuple[s32, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_hi_cc_s64(a: s64, b: s64, c: s64) -> tuple[s64, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_cc_u32(a: u32, b: u32, c: u32) -> tuple[u32, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_cc_u64(a: u64, b: u64, c: u64) -> tuple[u64, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_cc_s32(a: s32, b: s32, c: s32) -> tuple[s32, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def mad_lo_cc_s64(a: s64, b: s64, c: s64) -> tuple[s64, u32]:
    "Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_u32(a: u32, b: u32, c: u32, carry_in: u32) -> u32:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_u64(a: u64, b: u64, c: u64, carry_in: u32) -> u64:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_s32(a: s32, b: s32, c: s32, carry_in: u32) -> s32:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_s64(a: s64, b: s64, c: s64, carry_in: u32) -> s64:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_u32(a: u32, b: u32, c: u32, carry_in: u32) -> u32:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_u64(a: u64, b: u64, c: u64, carry_in: u32) -> u64:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_s32(a: s32, b: s32, c: s32, carry_in: u32) -> s32:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_s64(a: s64, b: s64, c: s64, carry_in: u32) -> s64:
    "Adds one half of `a * b`, `c` and a carry, to end a chain.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_cc_u32(a: u32, b: u32, c: u32, carry_in: u32) -> tuple[u32, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_cc_u64(a: u64, b: u64, c: u64, carry_in: u32) -> tuple[u64, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_cc_s32(a: s32, b: s32, c: s32, carry_in: u32) -> tuple[s32, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_hi_cc_s64(a: s64, b: s64, c: s64, carry_in: u32) -> tuple[s64, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_cc_u32(a: u32, b: u32, c: u32, carry_in: u32) -> tuple[u32, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_cc_u64(a: u64, b: u64, c: u64, carry_in: u32) -> tuple[u64, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_cc_s32(a: s32, b: s32, c: s32, carry_in: u32) -> tuple[s32, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
def madc_lo_cc_s64(a: s64, b: s64, c: s64, carry_in: u32) -> tuple[s64, u32]:
    "Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1.\n\nNeeds sm_75 and later, PTX 6.3."
