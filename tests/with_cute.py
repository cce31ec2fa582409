"""Compiles kernels with CuTe DSL and no GPU."""

import tempfile
from pathlib import Path

import cutlass
from cutlass import cute
from cutlass._mlir.dialects import llvm
from cutlass.base_dsl import Arch

from frontend_support import NOTED, through_ptxas
from ptxrt.frontends.cute.forms import ptx_version

HEAD = """import cutlass
from cutlass import cute
from {library} import cute as ptx
from with_cute import load, raw, store

@cute.kernel
def kernel(m: cutlass.Uint64):
"""
TAIL = """
@cute.jit
def launch(m: cutlass.Uint64):
    kernel(m).launch(grid=(1, 1, 1), block=(128, 1, 1))
"""


def version(target):
    """The PTX version that the front end writes for a target, or None if it lacks the target."""
    return ptx_version() if target in Arch.__members__ else None


def _kept(launch, arguments, target, options):
    result = cute.compile(launch, *arguments, options=f"--gpu-arch {target} --keep-ptx --keep-cubin {options}")
    assert result.__cubin__.startswith(b"\x7fELF")
    return result.__ptx__


def assembled(launch, *arguments, target="sm_90a"):
    """The PTX of the kernel that `launch` starts, once CuTe DSL has made a cubin of it."""
    with tempfile.TemporaryDirectory() as folder:
        return _kept(launch, arguments, target, f"--dump-dir {folder}")


def compiled(module, target, directives, arguments=None):
    """CuTe DSL can't write every directive. Where its own ptxas misses one, ours takes its PTX with that added."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            options = f"--dump-dir {folder} --ptxas-options=-O1"
            return _kept(module.launch, arguments or [cutlass.Uint64(0)], target, options)
        except Exception as error:
            if not directives or "directive required" not in str(error):
                raise
            [dumped] = Path(folder).glob("*.ptx")
            return through_ptxas(dumped.read_text().rstrip("\0"), target, directives)


def _held(kind):
    bits = 32 if kind is cutlass.Boolean else max(kind.width, 16)
    return getattr(cutlass, f"Uint{bits}"), {16: "h", 32: "r", 64: "l"}[bits], f"b{bits}"


def load(m, at, name, count):
    kind, values = getattr(cutlass, name.replace("bool", "boolean").capitalize()), []
    held, letter, width = _held(kind)
    for lane in range(count or 1):
        text = f"ld.volatile.global.{width} $0, [$1+{at + 8 * lane}];"
        value = held(llvm.inline_asm(held.mlir_type, [m.ir_value()], text, f"={letter},l", has_side_effects=True))
        values.append(value.bitcast(kind) if kind.is_float else kind(value))
    return tuple(values) if count else values[0]


def store(m, at, values):
    for lane, value in enumerate(values if isinstance(values, tuple) else [values]):
        held, letter, width = _held(type(value))
        value = value.bitcast(held) if type(value).is_float else held(value)
        text = f"st.volatile.global.{width} [$0+{at + 8 * lane}], $1;"
        llvm.inline_asm(None, [m.ir_value(), value.ir_value()], text, f"l,{letter}", has_side_effects=True)


def raw(m, text):
    llvm.inline_asm(None, [], text, "~{memory}", has_side_effects=True)


def _described(value):
    if isinstance(value, tuple):
        return tuple(map(_described, value))
    return type(value).__name__.lower().replace("boolean", "bool") if isinstance(value, cutlass.Numeric) else str(value)


def note(number, value):
    NOTED[number] = _described(value)
