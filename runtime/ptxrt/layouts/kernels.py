"""A layout as a kernel uses it. This imports no front end until a layout is asked for."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from ptxrt.frontends.outside import outside_kernels
from ptxrt.layouts.definition import SIZES
from ptxrt.layouts.layout import Layout
from ptxrt.layouts.table import table_of
from ptxrt.library import Library

_ADAPTERS = {"numba": "in_numba", "numba_cuda_mlir": "in_numba_cuda_mlir", "triton": "in_triton", "gluon": "in_triton"}
"""Any other front end runs a kernel's Python, and so needs none."""

Function = Callable[[Any, Any], Any]


class KernelLayout(ModuleType):
    """The sizes of a layout, and a function of a thread and an element for each coordinate, also on the host.

    It is a module because every front end's compiler reads the attributes of one as constants.
    """

    rows: int
    columns: int
    threads: int
    elements: int
    row: Function
    column: Function

    def __init__(self, layout: Layout, function: Callable[[Layout, str], Function]) -> None:
        super().__init__(layout.name, layout.doc)
        self.layout = layout
        vars(self).update({key: getattr(layout, key) for key in (*SIZES, "name", "bits", "column_major", "table")})
        vars(self).update({key: function(layout, key) for key in layout.coordinates})

    def __repr__(self) -> str:
        return f"<layout {self.__name__}>"


def _plain(layout: Layout) -> KernelLayout:
    return KernelLayout(layout, lambda layout, key: partial(layout.coordinate, key))


def layout_function(library: Library, front_end: str) -> Callable[..., KernelLayout]:
    """The function `layout` of a front end's module."""
    made: dict[Layout, KernelLayout] = {}

    @outside_kernels
    def layout(form: Any, operand: str, *, moving: KernelLayout | Layout | None = None) -> KernelLayout:
        """Which thread holds which element of an operand. Call it outside the kernel, and its functions anywhere.

        `form` is a form of this module, or its name or spelling. For the address of a load or store, `moving` is the
        layout that the registers are to have, or have.
        """
        found = table_of(library).find(form, operand, moving.layout if isinstance(moving, KernelLayout) else moving)
        if found not in made:
            adapter = _ADAPTERS.get(front_end)
            made[found] = (import_module(f"{__package__}.{adapter}").kernel_layout if adapter else _plain)(found)
        return made[found]

    return layout
