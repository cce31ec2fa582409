# Written by `catalog gen` as python/ptxlib/typed/gpu.pyi. Do not edit.
from ..gpu import *
