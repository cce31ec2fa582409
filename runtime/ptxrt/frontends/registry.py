"""The Python front ends. `catalog gen` writes a raw and a typed module, and their hints, for each row here.

This imports no front end.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ptxrt.frontends import offers
from ptxrt.isa.form import Form


@dataclass(frozen=True)
class Helper:
    """A function that a module offers beside the forms.

    `stub` is its signature as a .pyi file has it. It lies in `module`, or for the typed layer in `typed_module`.
    """

    stub: str
    doc: str
    module: str
    typed_module: str = ""

    @property
    def name(self) -> str:
        return self.stub.partition("(")[0]


@dataclass(frozen=True)
class FrontEnd:
    """`adapter` is `module:function`. The function binds a form, and takes the keyword `typed`."""

    adapter: str
    offers: str
    """The first line of the module's documentation, with `{}` for the library's name."""
    usage: str
    helpers: tuple[Helper, ...] = ()
    objection: Callable[[Form], str | None] | None = None
    """Why a form is not offered, in a front end that lacks some."""
    in_kernels: bool = True
    """One that is called on the host compiles C++, so its adapter has the library as its first argument."""

    def has(self, form: Form) -> bool:
        return not self.objection or not self.objection(form)


def _addresses(parameter: str, module: str, typed_module: str = "") -> tuple[Helper, ...]:
    element = "The address of an element, in the memory that it lies in. The index is not checked."
    stubs = {f"addr({parameter}: Any, *index: Any) -> Address": element}
    for space in ("global", "generic", "shared", "cluster", "tmem"):
        stubs[f"{space}_addr(value: Any, /) -> Address"] = f"A {space} address from its bits, or from another address."
    return tuple(Helper(stub, doc, module, typed_module) for stub, doc in stubs.items())


def _fence(module: str) -> Helper:
    doc = "Returns `registers`, and keeps the compiler from moving their uses across this point. Use what it returns."
    return Helper("fence_registers(registers: Any) -> Any", doc, module)


_IN_KERNELS = "Immediates stand in place, register lists are tuples, and results are returned in operand order."
_NUMBA_HELPERS = (
    *_addresses("array", "ptxrt.frontends.numba.addresses", "ptxrt.frontends.numba.typed_addresses"),
    Helper(
        "bitcast(value: Any, dtype: Any, count: int = ...) -> Any",
        "The bits of a number or a tuple as one `dtype`, or as a tuple of `count`. The first item has the lowest bits.",
        "ptxrt.frontends.numba.registers",
    ),
    _fence("ptxrt.frontends.numba.registers"),
    Helper(
        "zeros(count: int, dtype: Any) -> tuple[Any, ...]",
        "A tuple of `count` zeros of type `dtype`: the start of an accumulator.",
        "ptxrt.frontends.numba.registers",
    ),
    Helper(
        "cluster_dims(x: int, y: int = ..., z: int = ...) -> None",
        "Makes the kernel that calls it run in clusters of this many CTAs, like `__cluster_dims__`.",
        "ptxrt.frontends.numba.clusters",
    ),
)

FRONT_ENDS = {
    "numba": FrontEnd(
        adapter="ptxrt.frontends.numba.forms:binding",
        offers="Every form of {}, for kernels that numba-cuda compiles.",
        usage=f"{_IN_KERNELS} `addr(array, index)` gives an address.",
        helpers=_NUMBA_HELPERS,
    ),
    "triton": FrontEnd(
        adapter="ptxrt.frontends.triton:Binding",
        offers="The pure per-element forms of {}, for Triton kernels.",
        usage="Operands are tensors or constants, and broadcast. Immediates stand in place, and results are returned "
        "in operand order.",
        objection=offers.triton_objection,
    ),
    "cute": FrontEnd(
        adapter="ptxrt.frontends.cute.forms:binding",
        offers="Every form of {}, for CuTe DSL kernels.",
        usage=f"{_IN_KERNELS} An address is a pointer, a tensor or `addr(tensor, index)`.",
        helpers=(*_addresses("tensor", "ptxrt.frontends.cute.addresses"), _fence("ptxrt.frontends.cute.forms")),
    ),
    "gpu": FrontEnd(
        adapter="ptxrt.elementwise:binding",
        offers="The per-thread register forms of {}, as functions of arrays that run on the GPU.",
        usage="Arguments are numbers, NumPy arrays or device arrays, and broadcast together. Immediates stand in "
        "place, and a register list is a last axis. Results are NumPy arrays, or stay on the GPU if an argument was "
        "there.",
        objection=offers.gpu_objection,
        in_kernels=False,
    ),
}
