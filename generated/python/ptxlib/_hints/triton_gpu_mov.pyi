# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_mov.pyi. Do not edit.
from . import Regs, b128, b16, b32, b64, b8, pred

def mov_pred(a: pred) -> pred:
    "Copies `a`, whatever its bits stand for.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b16(a: b16) -> b16:
    "Copies `a`, whatever its bits stand for.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b32(a: b32) -> b32:
    "Copies `a`, whatever its bits stand for.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b64(a: b64) -> b64:
    "Copies `a`, whatever its bits stand for.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_v2_b16(a: Regs[b16]) -> Regs[b16]:
    "Copies `a`, whatever its bits stand for.\n\nd is a tuple of 2; a is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_v2_b32(a: Regs[b32]) -> Regs[b32]:
    "Copies `a`, whatever its bits stand for.\n\nd is a tuple of 2; a is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_v2_b64(a: Regs[b64]) -> Regs[b64]:
    "Copies `a`, whatever its bits stand for.\n\nd is a tuple of 2; a is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_v4_b16(a: Regs[b16]) -> Regs[b16]:
    "Copies `a`, whatever its bits stand for.\n\nd is a tuple of 4; a is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_v4_b32(a: Regs[b32]) -> Regs[b32]:
    "Copies `a`, whatever its bits stand for.\n\nd is a tuple of 4; a is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b16_pack(lo: b8, hi: b8) -> b16:
    "Joins two halves into one value, with `lo` in the lower bits.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b32_pack(lo: b16, hi: b16) -> b32:
    "Joins two halves into one value, with `lo` in the lower bits.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b64_pack(lo: b32, hi: b32) -> b64:
    "Joins two halves into one value, with `lo` in the lower bits.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b128_pack(lo: b64, hi: b64) -> b128:
    "Joins two halves into one value, with `lo` in the lower bits.\n\nd is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def mov_b16_unpack(a: b16) -> tuple[b8, b8]:
    "Splits `a` into its halves, the lower one first.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b32_unpack(a: b32) -> tuple[b16, b16]:
    "Splits `a` into its halves, the lower one first.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b64_unpack(a: b64) -> tuple[b32, b32]:
    "Splits `a` into its halves, the lower one first.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b128_unpack(a: b128) -> tuple[b64, b64]:
    "Splits `a` into its halves, the lower one first.\n\na is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def mov_b32_pack4(x: b8, y: b8, z: b8, w: b8) -> b32:
    "Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b64_pack4(x: b16, y: b16, z: b16, w: b16) -> b64:
    "Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b128_pack4(x: b32, y: b32, z: b32, w: b32) -> b128:
    "Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.\n\nd is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
def mov_b32_unpack4(a: b32) -> tuple[b8, b8, b8, b8]:
    "Splits `a` into its quarters, the lowest one first.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b64_unpack4(a: b64) -> tuple[b16, b16, b16, b16]:
    "Splits `a` into its quarters, the lowest one first.\n\nNeeds sm_75 and later, PTX 6.3."
def mov_b128_unpack4(a: b128) -> tuple[b32, b32, b32, b32]:
    "Splits `a` into its quarters, the lowest one first.\n\na is a tuple of 2.\n\nNeeds sm_75 and later, PTX 8.3."
