"""What Numba knows about a call but doesn't tell its callee: the target, and where each argument comes from.

An array's type doesn't hold its memory space, so the array is followed back through Numba's IR. The compiler's
state is read from its frames. Where they aren't found nothing is known, and the call compiles unchecked.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

from numba import cuda
from numba.cuda import types
from numba.cuda.core import ir
from numba.cuda.cudadrv import nvrtc, nvvm
from numba.cuda.descriptor import cuda_target

from ptxrt.targets import Version, parse_version

_DEFINITIONS: WeakKeyDictionary[Any, dict[str, list[Any]]] = WeakKeyDictionary()
_ALLOCATORS = {cuda.shared.array: "shared", cuda.local.array: "local", cuda.const.array_like: "constant"}
_VIEWS = ("getitem", "static_getitem", "getattr", "cast", "exhaust_iter", "getiter", "iternext", "pair_first")


def _frames(function: str) -> Iterator[FrameType]:
    """Numba's running calls of this function, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_name == function and frame.f_globals["__name__"].startswith("numba."):
            yield frame
        frame = frame.f_back


def _requests() -> list[tuple[Any, bool, bool]]:
    """Each running compilation, innermost first: its capability, whether of a kernel, and whether for a launch."""
    requests = []
    for frame in _frames("compile_cuda"):
        assert frame.f_back and frame.f_back.f_back  # The first is the wrapper that takes the compiler's lock.
        caller = frame.f_back.f_back.f_locals
        kernel = not caller.get("device", True)
        requests.append((frame.f_locals["cc"], kernel, "self" in caller))
    return requests


def in_kernel() -> bool:
    """Whether the function being typed is a kernel, and not a device function."""
    return any(kernel for _, kernel, _ in _requests()[:1])


@cache
def ptx_version(architecture: str) -> Version:
    module = cuda_target.target_context.create_module("empty")
    match = re.search(r"\.version (\S+)", nvvm.compile_ir(str(module), arch=architecture).decode())
    assert match
    return parse_version(match[1])


def target() -> tuple[str, Version] | None:
    """The target of the outermost compilation, and the PTX version that NVVM writes for it."""
    if not (requests := _requests()):
        return None
    capability, _, launched = requests[-1]
    if launched and capability >= (9, 0):
        capability = (*capability[:2], "a")
    architecture = nvrtc.get_arch_option(*capability)
    return architecture.replace("compute", "sm"), ptx_version(architecture)


class Site:
    """The call that Numba is typing. Its arguments are variables of the IR, or None where they aren't known."""

    def __init__(self, count: int) -> None:
        self.arguments: list[Any] = [None] * count
        self.keywords: dict[str, Any] = {}
        state = next((frame.f_locals for frame in _frames("resolve")), {})
        self._inference: Any = state.get("typeinfer")
        if self._inference and len(written := state["self"].args) + bool(state["self"].vararg) * count >= count:
            self.arguments[: len(written)] = written[:count]
            self.keywords = dict(state["self"].kws)

    def _definitions(self, variable: Any) -> list[Any]:
        if self._inference not in _DEFINITIONS:
            found: dict[str, list[Any]] = {}
            for block in self._inference.blocks.values():
                for assignment in block.find_insts(ir.assign_types):
                    found.setdefault(assignment.target.name, []).append(assignment.value)
            _DEFINITIONS[self._inference] = found
        return _DEFINITIONS[self._inference].get(variable.name, [])

    def _only_definition(self, value: Any) -> Any:
        while isinstance(value, ir.var_types):
            definitions = self._definitions(value)
            value = definitions[0] if len(definitions) == 1 else None
        return value

    def constant(self, variable: Any, index: int | None = None) -> Any:
        """The Python value of a literal, a global or a closure variable, or of one item of a tuple. Otherwise None."""
        value = self._only_definition(variable)
        if isinstance(value, (*ir.const_types, *ir.global_types, *ir.freevar_types)):
            return value.value if index is None else value.value[index]
        operation = getattr(value, "op", None)
        if operation == "build_tuple" and index is not None:
            return self.constant(value.items[index])
        if operation == "getattr" and isinstance(module := self.constant(value.value), type(sys)):
            return getattr(module, value.attr) if index is None else getattr(module, value.attr)[index]
        return None

    def space(self, variable: Any) -> str:
        """The memory that an array lies in. `generic` if that isn't known, or isn't always the same."""
        spaces = set(self._spaces(variable, set()))
        return spaces.pop() if len(spaces) == 1 else "generic"

    def _spaces(self, value: Any, seen: set[str]) -> Iterator[str]:
        operation = getattr(value, "op", None)
        sources = []
        if isinstance(value, ir.var_types):
            sources = [] if value.name in seen else self._definitions(value)
            seen.add(value.name)
        elif isinstance(value, ir.arg_types):
            yield "global" if in_kernel() else "generic"
        elif isinstance(value, (*ir.global_types, *ir.freevar_types)):
            on_device = hasattr(value.value, "__cuda_array_interface__")
            yield "global" if on_device else "constant" if hasattr(value.value, "dtype") else "generic"
        elif operation in _VIEWS:
            sources = [value.value]
        elif operation == "phi":
            sources = value.incoming_values
        elif operation == "build_tuple":
            sources = value.items
        elif operation == "call" and (callee := self._inference.typevars[value.func.name].type) is not None:
            if isinstance(callee, types.BoundFunction):
                sources = [value.func]
            else:
                yield _ALLOCATORS.get(getattr(callee, "typing_key", None), "generic")
        else:
            yield "generic"
        for source in sources:
            yield from self._spaces(source, seen)
