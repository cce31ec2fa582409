"""Runs a per-thread register form over arrays, one thread to an element. This is behind `ptxlib.gpu`."""

import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

from ptxrt import driver, images
from ptxrt.arrays import LEGACY_STREAM, DeviceArray, View, device_of
from ptxrt.elementwise import kernel, values
from ptxrt.elementwise.typed import typed_call
from ptxrt.errors import ToolError
from ptxrt.frontends import calls
from ptxrt.frontends.bindings import named
from ptxrt.frontends.offers import gpu_objection
from ptxrt.isa.form import Form
from ptxrt.isa.operands import Immediate
from ptxrt.library import Library
from ptxrt.nvrtc import compile_source

_BLOCK, _MAX_GRID = 256, 2**16

objection = gpu_objection


def binding(library: Library, form: Form, typed: bool = False) -> Callable[..., Any]:
    runner = _Runner(library, form)

    def function(*arguments: object, **keywords: object) -> Any:
        signature = calls.python_signature(form.signature)
        try:
            bound = signature.bind(*arguments, **keywords).args
        except TypeError as error:
            raise TypeError(f"{form.name}{signature}: {error}") from None
        return calls.returned(typed_call(form, bound, runner.run) if typed else runner.run(bound))

    return named(function, form, "gpu", typed)


class _Runner:
    """One form's kernels, each compiled on first use and kept."""

    def __init__(self, library: Library, form: Form) -> None:
        self._library, self._form = library, form
        self._kernels: dict[tuple[str, driver.Device], Any] = {}

    def _kernel(self, immediates: tuple[float, ...], device: driver.Device) -> Any:
        key = repr(immediates), device  # As text, since 0.0 equals -0.0.
        if key not in self._kernels:
            if refusal := self._form.refusal(device.target):
                raise ToolError(f"{refusal} (the GPU is {device.name})")
            cubin = compile_source(kernel.source(self._library, self._form, immediates), device.target).cubin
            self._kernels[key] = images.load(cubin, kernel.NAME, device)
        return self._kernels[key]

    def run(self, bound: Sequence[object]) -> list[Any]:
        """The results of the raw layer, for an argument of each parameter."""
        pairs = list(zip(calls.parameters(self._form.signature), bound, strict=True))
        immediates = tuple(values.immediate(self._form, *pair) for pair in pairs if isinstance(pair[0].kind, Immediate))
        registers = [pair for pair in pairs if not isinstance(pair[0].kind, Immediate)]
        inputs = [(operand, values.array(self._form, operand, value)) for operand, value in registers]
        shape = values.common_shape(self._form, inputs)
        resident = [array for _, array in inputs if isinstance(array, View)]
        device = device_of(resident)
        function = self._kernel(immediates, device)

        views = [(o, a if isinstance(a, View) else DeviceArray.copy_of(a, device).view) for o, a in inputs]
        returned = calls.results(self._form.signature)
        results = [DeviceArray(shape + values.lanes(each), values.dtype(each), device) for each in returned]
        if count := math.prod(shape):
            packed = [kernel.pack_extent(shape), *(kernel.pack_input(*pair) for pair in views)]
            packed += [struct.pack("<Q", result.pointer) for result in results]
            grid = min(math.ceil(count / _BLOCK), _MAX_GRID)
            with device.current():
                images.start(function, packed, (grid, 1, 1), (min(count, _BLOCK), 1, 1), 0, LEGACY_STREAM)
                driver.call("cuStreamSynchronize", LEGACY_STREAM)
        return results if resident else [result.numpy()[()] for result in results]
