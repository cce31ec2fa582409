# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_limbs.pyi. Do not edit.
from . import Regs, u32, u64

def add_cc_u32_x2(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x3(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x4(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x5(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x6(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x7(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x8(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x2(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x3(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x4(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x5(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x6(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x7(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x8(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x2(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x3(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x4(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x5(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x6(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x7(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x8(a: Regs[u32], b: Regs[u32]) -> tuple[Regs[u32], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x2(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x3(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x4(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x5(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x6(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x7(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x8(a: Regs[u64], b: Regs[u64]) -> tuple[Regs[u64], u32]:
    "Subtracts `b` from `a`, both of several limbs, lowest limb first.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x2_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x3_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x4_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x5_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x6_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x7_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u32_x8_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x2_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x3_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x4_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x5_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x6_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x7_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def add_cc_u64_x8_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x2_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x3_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x4_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x5_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x6_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x7_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u32_x8_wrap(a: Regs[u32], b: Regs[u32]) -> Regs[u32]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x2_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 2; a is a tuple of 2; b is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x3_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 3; a is a tuple of 3; b is a tuple of 3.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x4_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 4; a is a tuple of 4; b is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x5_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 5; a is a tuple of 5; b is a tuple of 5.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x6_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 6; a is a tuple of 6; b is a tuple of 6.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x7_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 7; a is a tuple of 7; b is a tuple of 7.\n\nNeeds sm_75 and later, PTX 6.3."
def sub_cc_u64_x8_wrap(a: Regs[u64], b: Regs[u64]) -> Regs[u64]:
    "The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.\n\nd is a tuple of 8; a is a tuple of 8; b is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
