# Written by `catalog gen` as python/ptxlib/_hints/triton_cvta.pyi. Do not edit.
from . import Generic, u64

def cvta_to_global_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_to_shared_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_to_shared_cluster_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_90 and later, PTX 7.8."
def cvta_to_local_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_to_const_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_to_param_u64(pointer: Generic) -> u64:
    "Turns a generic pointer into an address within one space.\n\nNeeds sm_75 and later, PTX 7.7."
