# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_clusterlaunchcontrol.pyi. Do not edit.
from . import Regs, b128, b32, pred

def clusterlaunchcontrol_query_cancel_is_canceled_pred_b128(response: b128) -> pred:
    "Tells whether the answer of a `try_cancel` grants a cluster.\n\nresponse is a tuple of 2.\n\nNeeds sm_100 and later, PTX 8.6."
def clusterlaunchcontrol_query_cancel_get_first_ctaid_v4_b32_b128(response: b128) -> Regs[b32]:
    "The x, y and z index of the cancelled cluster's first CTA.\n\nctaid is a tuple of 4; response is a tuple of 2.\n\nNeeds sm_100 and later, PTX 8.6."
def clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128(response: b128) -> b32:
    "One coordinate of the cancelled cluster's first CTA.\n\nresponse is a tuple of 2.\n\nNeeds sm_100 and later, PTX 8.6."
def clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128(response: b128) -> b32:
    "One coordinate of the cancelled cluster's first CTA.\n\nresponse is a tuple of 2.\n\nNeeds sm_100 and later, PTX 8.6."
def clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128(response: b128) -> b32:
    "One coordinate of the cancelled cluster's first CTA.\n\nresponse is a tuple of 2.\n\nNeeds sm_100 and later, PTX 8.6."
