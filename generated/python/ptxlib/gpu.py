# Written by `catalog gen` as python/ptxlib/gpu.py. Do not edit.
"""The per-thread register forms of ptxlib, as functions of arrays that run on the GPU.

    from ptxlib import gpu

Arguments are numbers, NumPy arrays or device arrays, and broadcast together. Immediates stand in place, and a register
list is a last axis. Results are NumPy arrays, or stay on the GPU if an argument was there.

This is the raw layer: bits in, bits out. `ptxlib.typed.gpu` gives results their types.
"""

from functools import partial as _partial

from ptxrt.elementwise import binding as _binding
from ptxrt.frontends.bindings import Bindings as _Bindings
from ptxrt.frontends.offers import gpu_objection as _objection

from . import library as _library

_bindings = _Bindings(
    _library,
    _partial(_binding, _library, typed=False),
    helpers=[name for name in dir() if not name.startswith("_")],
    objection=_objection,
)
form, __getattr__, __dir__ = _bindings.form, _bindings.attribute, _bindings.names
