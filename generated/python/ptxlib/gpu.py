# Written by `catalog gen` as python/ptxlib/gpu.py. Do not edit.
"""The per-thread register forms of ptxlib, as functions of arrays that run on the GPU.

    from ptxlib import gpu

Arguments are numbers, NumPy arrays or device arrays, and broadcast together. Immediates stand in place, and a register
list is a last axis. Results are NumPy arrays, or stay on the GPU if an argument was there.
"""

from functools import partial as _partial

from ptxrt import elementwise as _elementwise
from ptxrt.frontends.bindings import Bindings as _Bindings

from . import library as _library

_bindings = _Bindings(_library, _partial(_elementwise.binding, _library), objection=_elementwise.objection)
form, __getattr__, __dir__ = _bindings.form, _bindings.attribute, _bindings.names
