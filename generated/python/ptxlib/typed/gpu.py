# Written by `catalog gen` as python/ptxlib/typed/gpu.py. Do not edit.
"""The per-thread register forms of ptxlib, as functions of arrays that run on the GPU.

    from ptxlib.typed import gpu

Arguments are numbers, NumPy arrays or device arrays, and broadcast together. Immediates stand in place, and a register
list is a last axis. Results are NumPy arrays, or stay on the GPU if an argument was there.

This is the typed layer: a result has the type that it means, and a constant stands for its value.
"""

from functools import partial as _partial

from ptxrt.elementwise import binding as _binding
from ptxrt.frontends.bindings import Bindings as _Bindings
from ptxrt.frontends.offers import gpu_objection as _objection

from .. import library as _library

_bindings = _Bindings(
    _library,
    _partial(_binding, _library, typed=True),
    helpers=[name for name in dir() if not name.startswith("_")],
    objection=_objection,
)
form, __getattr__, __dir__ = _bindings.form, _bindings.attribute, _bindings.names
