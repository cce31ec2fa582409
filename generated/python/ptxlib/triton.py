# Written by `catalog gen` as python/ptxlib/triton.py. Do not edit.
"""The pure per-element forms of ptxlib, for Triton kernels.

    from ptxlib import triton as ptx

Operands are tensors or constants, and broadcast. Immediates stand in place, and results are returned in operand
order. A packed value travels as the integer that holds its bits.
"""

from ptxrt.frontends.bindings import Bindings as _Bindings
from ptxrt.frontends.triton import Binding as _Binding
from ptxrt.frontends.triton import objection as _objection

from . import library as _library

_bindings = _Bindings(_library, _Binding, objection=_objection)
form, __getattr__, __dir__ = _bindings.form, _bindings.attribute, _bindings.names
