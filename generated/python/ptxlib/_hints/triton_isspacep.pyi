# Written by `catalog gen` as python/ptxlib/_hints/triton_isspacep.pyi. Do not edit.
from . import Generic, pred

def isspacep_global(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_75 and later, PTX 6.3."
def isspacep_shared(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_75 and later, PTX 6.3."
def isspacep_shared_cluster(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_90 and later, PTX 7.8."
def isspacep_local(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_75 and later, PTX 6.3."
def isspacep_const(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_75 and later, PTX 6.3."
def isspacep_param(pointer: Generic) -> pred:
    "Tells whether a generic pointer lies in the space.\n\nNeeds sm_75 and later, PTX 7.7."
