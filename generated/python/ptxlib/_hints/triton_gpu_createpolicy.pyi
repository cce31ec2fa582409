# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_createpolicy.pyi. Do not edit.
from . import b64, f32

def createpolicy_fractional_L2_evict_last_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_last_L2_evict_first_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_L2_evict_first_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_L2_evict_first_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64() -> b64:
    "Makes an L2 cache policy that gives every access the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_last_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_last_L2_evict_first_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_L2_evict_first_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_L2_evict_first_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64_fraction(fraction: f32) -> b64:
    "Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority.\n\nNeeds sm_80 and later, PTX 7.4."
def createpolicy_cvt_L2_b64(property: b64) -> b64:
    "Turns an access property from the CUDA APIs into an L2 cache policy.\n\nNeeds sm_80 and later, PTX 7.4."
