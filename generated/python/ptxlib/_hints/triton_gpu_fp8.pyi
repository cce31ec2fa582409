# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_fp8.pyi. Do not edit.
from . import b32, e2m1x4, e2m3x4, e3m2x4, e4m3x4, e5m2x4

def add_rn_e5m2x4_e5m2x4(a: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_e4m3x4(a: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_e3m2x4(a: e3m2x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_e2m3x4(a: e2m3x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_e2m1x4(a: e2m1x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_e2m1p4x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e5m2x4_ue8m0x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e5m2x4(a: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e4m3x4(a: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e3m2x4(a: e3m2x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e2m3x4(a: e2m3x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e2m1x4(a: e2m1x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_e2m1p4x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_e4m3x4_ue8m0x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e5m2x4(a: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e4m3x4(a: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e3m2x4(a: e3m2x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e2m3x4(a: e2m3x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e2m1x4(a: e2m1x4, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_e2m1p4x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e5m2x4_ue8m0x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e5m2x4(a: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e4m3x4(a: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e3m2x4(a: e3m2x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e2m3x4(a: e2m3x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e2m1x4(a: e2m1x4, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_e2m1p4x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def add_rn_satfinite_e4m3x4_ue8m0x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Adds four small floats `a` to four FP8 values `c`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e5m2x4(a: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e4m3x4(a: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e3m2x4(a: e3m2x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e2m3x4(a: e2m3x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e2m1x4(a: e2m1x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_e2m1p4x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e5m2x4_ue8m0x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e5m2x4(a: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e4m3x4(a: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e3m2x4(a: e3m2x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e2m3x4(a: e2m3x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e2m1x4(a: e2m1x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_e2m1p4x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_e4m3x4_ue8m0x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e5m2x4(a: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e4m3x4(a: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e3m2x4(a: e3m2x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e2m3x4(a: e2m3x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e2m1x4(a: e2m1x4, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_e2m1p4x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e5m2x4_ue8m0x4(a: b32, c: e5m2x4) -> e5m2x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e5m2x4(a: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e4m3x4(a: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e3m2x4(a: e3m2x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e2m3x4(a: e2m3x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e2m1x4(a: e2m1x4, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_e2m1p4x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def sub_rn_satfinite_e4m3x4_ue8m0x4(a: b32, c: e4m3x4) -> e4m3x4:
    "Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e5m2x4_e2m1p4x4_ue8m0x4(a: b32, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_e4m3x4_e2m1p4x4_ue8m0x4(a: b32, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4(a: b32, b: b32, c: e5m2x4) -> e5m2x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def fma_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4(a: b32, b: b32, c: e4m3x4) -> e4m3x4:
    "Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e5m2x4_e5m2x4(a: e5m2x4, b: e5m2x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e5m2x4_e4m3x4(a: e5m2x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4(a: e5m2x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e4m3x4_e5m2x4(a: e4m3x4, b: e5m2x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e4m3x4_e4m3x4(a: e4m3x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4(a: e4m3x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e5m2x4_e2m1p4x4_ue8m0x4(a: b32, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_e4m3x4_e2m1p4x4_ue8m0x4(a: b32, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4(a: b32, b: b32) -> e5m2x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e3m2x4_e4m3x4(a: e3m2x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4(a: e3m2x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m3x4_e4m3x4(a: e2m3x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4(a: e2m3x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m1x4_e4m3x4(a: e2m1x4, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4(a: e2m1x4, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4(a: b32, b: e4m3x4) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
def mul_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4(a: b32, b: b32) -> e4m3x4:
    "Multiplies four pairs of small floats, rounding to the nearest FP8.\n\nNeeds sm_100a, sm_103a, PTX 9.4."
