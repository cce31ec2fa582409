# Written by `catalog gen` as python/ptxlib/typed/triton.pyi. Do not edit.
from ..triton import *
