# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_approx.pyi. Do not edit.
from . import bf16, bf16x2, f16, f16x2, f32, f64

def div_approx_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b` as `a * (1 / b)`, within 2 ulp while |b| is in [2^-126, 2^126].\n\nNeeds sm_75 and later, PTX 6.3."
def div_approx_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b` as `a * (1 / b)`, within 2 ulp while |b| is in [2^-126, 2^126].\n\nNeeds sm_75 and later, PTX 6.3."
def div_full_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, within 2 ulp for all inputs.\n\nNeeds sm_75 and later, PTX 6.3."
def div_full_ftz_f32(a: f32, b: f32) -> f32:
    "Divides `a` by `b`, within 2 ulp for all inputs.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_approx_f32(a: f32) -> f32:
    "The reciprocal of `a`, within 1 ulp.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_approx_ftz_f32(a: f32) -> f32:
    "The reciprocal of `a`, within 1 ulp.\n\nNeeds sm_75 and later, PTX 6.3."
def rcp_approx_ftz_f64(a: f64) -> f64:
    "A rough reciprocal of a double, to seed Newton's method.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_approx_f32(a: f32) -> f32:
    "The square root of `a`, with a relative error of at most 2^-23.\n\nNeeds sm_75 and later, PTX 6.3."
def sqrt_approx_ftz_f32(a: f32) -> f32:
    "The square root of `a`, with a relative error of at most 2^-23.\n\nNeeds sm_75 and later, PTX 6.3."
def rsqrt_approx_f32(a: f32) -> f32:
    "One over the square root of `a`, with a relative error of at most 2^-22.9.\n\nNeeds sm_75 and later, PTX 6.3."
def rsqrt_approx_ftz_f32(a: f32) -> f32:
    "One over the square root of `a`, with a relative error of at most 2^-22.9.\n\nNeeds sm_75 and later, PTX 6.3."
def rsqrt_approx_f64(a: f64) -> f64:
    "One over the square root of a double.\n\nNeeds sm_75 and later, PTX 6.3."
def rsqrt_approx_ftz_f64(a: f64) -> f64:
    "A rough value of one over the square root of a double, to seed Newton's method.\n\nNeeds sm_75 and later, PTX 6.3."
def sin_approx_f32(a: f32) -> f32:
    "The sine of `a` radians.\n\nNeeds sm_75 and later, PTX 6.3."
def sin_approx_ftz_f32(a: f32) -> f32:
    "The sine of `a` radians.\n\nNeeds sm_75 and later, PTX 6.3."
def cos_approx_f32(a: f32) -> f32:
    "The cosine of `a` radians.\n\nNeeds sm_75 and later, PTX 6.3."
def cos_approx_ftz_f32(a: f32) -> f32:
    "The cosine of `a` radians.\n\nNeeds sm_75 and later, PTX 6.3."
def lg2_approx_f32(a: f32) -> f32:
    "The base-2 logarithm of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def lg2_approx_ftz_f32(a: f32) -> f32:
    "The base-2 logarithm of `a`.\n\nNeeds sm_75 and later, PTX 6.3."
def ex2_approx_f32(a: f32) -> f32:
    "Two to the power `a`, within 2 ulp.\n\nNeeds sm_75 and later, PTX 6.3."
def ex2_approx_ftz_f32(a: f32) -> f32:
    "Two to the power `a`, within 2 ulp.\n\nNeeds sm_75 and later, PTX 6.3."
def tanh_approx_f32(a: f32) -> f32:
    "The hyperbolic tangent of `a`, with a relative error of at most 2^-11.\n\nNeeds sm_75 and later, PTX 7.0."
def tanh_approx_f16(a: f16) -> f16:
    "The hyperbolic tangent of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 7.0."
def tanh_approx_f16x2(a: f16x2) -> f16x2:
    "The hyperbolic tangent of `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 7.0."
def tanh_approx_bf16(a: bf16) -> bf16:
    "The hyperbolic tangent of `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def tanh_approx_bf16x2(a: bf16x2) -> bf16x2:
    "The hyperbolic tangent of `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def ex2_approx_f16(a: f16) -> f16:
    "Two to the power `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 7.0."
def ex2_approx_f16x2(a: f16x2) -> f16x2:
    "Two to the power `a`, lane by lane if packed.\n\nNeeds sm_75 and later, PTX 7.0."
def ex2_approx_ftz_bf16(a: bf16) -> bf16:
    "Two to the power `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
def ex2_approx_ftz_bf16x2(a: bf16x2) -> bf16x2:
    "Two to the power `a`, lane by lane if packed.\n\nNeeds sm_90 and later, PTX 7.8."
