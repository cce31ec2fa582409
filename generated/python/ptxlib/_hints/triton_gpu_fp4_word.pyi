# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_fp4_word.pyi. Do not edit.
from . import Regs, b32, f16x2, f32

def cvt_rn_satfinite_e2m1x2_f32_word(a: Regs[f32]) -> b32:
    "Packs eight floats into one word of FP4, with `a[0]` in the lowest four bits.\n\na is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_satfinite_relu_e2m1x2_f32_word(a: Regs[f32]) -> b32:
    "Packs eight floats into one word of FP4, with `a[0]` in the lowest four bits.\n\na is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_f16x2_e2m1x2_word(a: b32) -> Regs[f16x2]:
    "Unpacks a word of eight FP4 values into pairs of halves, lowest bits first.\n\nd is a tuple of 4.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
def cvt_rn_f16x2_e2m1x2_word_f32(a: b32) -> Regs[f32]:
    "Unpacks a word of eight FP4 values into floats, exactly, lowest bits first.\n\nd is a tuple of 8.\n\nNeeds sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6."
