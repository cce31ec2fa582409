# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_bits.pyi. Do not edit.
from . import b32, b64, s32, s64, u32, u64

def popc_b32(a: b32) -> u32:
    "How many bits of `a` are set.\n\nNeeds sm_75 and later, PTX 6.3."
def popc_b64(a: b64) -> u32:
    "How many bits of `a` are set.\n\nNeeds sm_75 and later, PTX 6.3."
def clz_b32(a: b32) -> u32:
    "How many zeros lie above the highest set bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def clz_b64(a: b64) -> u32:
    "How many zeros lie above the highest set bit of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_u32(a: u32) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_u64(a: u64) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_s32(a: s32) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_s64(a: s64) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_shiftamt_u32(a: u32) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_shiftamt_u64(a: u64) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_shiftamt_s32(a: s32) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def bfind_shiftamt_s64(a: s64) -> u32:
    "The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.\n\nNeeds sm_75 and later, PTX 6.3."
def fns_b32(mask: b32, base: u32, offset: s32) -> u32:
    "The position of the `offset`-th set bit of `mask`, counting from bit `base`.\n\nNeeds sm_75 and later, PTX 6.3."
def brev_b32(a: b32) -> b32:
    "The bits of `a` in the opposite order.\n\nNeeds sm_75 and later, PTX 6.3."
def brev_b64(a: b64) -> b64:
    "The bits of `a` in the opposite order.\n\nNeeds sm_75 and later, PTX 6.3."
def bfe_u32(a: u32, start: u32, length: u32) -> u32:
    "Extracts `length` bits of `a`, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 6.3."
def bfe_u64(a: u64, start: u32, length: u32) -> u64:
    "Extracts `length` bits of `a`, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 6.3."
def bfe_s32(a: s32, start: u32, length: u32) -> s32:
    "Extracts `length` bits of `a`, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 6.3."
def bfe_s64(a: s64, start: u32, length: u32) -> s64:
    "Extracts `length` bits of `a`, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 6.3."
def bfi_b32(field: b32, base: b32, start: u32, length: u32) -> b32:
    "Returns `base` with the low `length` bits of `field` written at bit `start`.\n\nNeeds sm_75 and later, PTX 6.3."
def bfi_b64(field: b64, base: b64, start: u32, length: u32) -> b64:
    "Returns `base` with the low `length` bits of `field` written at bit `start`.\n\nNeeds sm_75 and later, PTX 6.3."
def szext_clamp_u32(a: u32, length: u32) -> u32:
    "Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`).\n\nNeeds sm_75 and later, PTX 7.6."
def szext_clamp_s32(a: s32, length: u32) -> s32:
    "Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`).\n\nNeeds sm_75 and later, PTX 7.6."
def szext_wrap_u32(a: u32, length: u32) -> u32:
    "Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`).\n\nNeeds sm_75 and later, PTX 7.6."
def szext_wrap_s32(a: s32, length: u32) -> s32:
    "Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`).\n\nNeeds sm_75 and later, PTX 7.6."
def bmsk_clamp_b32(start: u32, length: u32) -> b32:
    "A mask of `length` ones, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 7.6."
def bmsk_wrap_b32(start: u32, length: u32) -> b32:
    "A mask of `length` ones, from bit `start` upwards.\n\nNeeds sm_75 and later, PTX 7.6."
