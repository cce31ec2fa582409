# Written by `catalog gen` as python/ptxlib/_hints/kernel_cvta.pyi. Do not edit.
from . import Address, u64

def cvta_global_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_shared_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_shared_cluster_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_90 and later, PTX 7.8."
def cvta_local_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_const_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_75 and later, PTX 6.3."
def cvta_param_u64(addr: u64) -> Address:
    "Turns an address within one space into a generic pointer.\n\nNeeds sm_75 and later, PTX 7.7."
