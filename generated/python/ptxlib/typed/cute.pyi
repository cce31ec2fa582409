# Written by `catalog gen` as python/ptxlib/typed/cute.pyi. Do not edit.
from ..cute import *
