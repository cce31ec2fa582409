# Written by `catalog gen` as python/ptxlib/typed/numba.pyi. Do not edit.
from ..numba import *
