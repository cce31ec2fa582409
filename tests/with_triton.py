"""Compiles kernels with Triton and no GPU."""

import tempfile
from types import SimpleNamespace

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.backends.nvidia.compiler import get_ptx_version_from_options, sm_arch_from_capability
from triton.compiler import ASTSource
from triton.language.core import builtin

from frontend_support import NOTED
from ptxrt.isa.targets import target_order

HEAD = """import triton
import triton.language as tl
from {library} import triton as ptx
from with_triton import load, raw, store

@triton.jit
def kernel(base):
    m = base + tl.arange(0, 32).to(tl.uint64)
"""
TAIL = ""


def version(target):
    """The PTX version that the front end writes for a target, or None if it lacks the target."""
    number = target_order(target)[0]
    if sm_arch_from_capability(number) != target:
        return None
    return divmod(get_ptx_version_from_options(SimpleNamespace(ptx_version=None), number), 10)


def assembled(kernel, signature, target="sm_90a", constants=None, **options):
    """The kernel's PTX, once Triton has made a cubin of it."""
    with tempfile.TemporaryDirectory() as folder, triton.knobs.cache.scope():
        triton.knobs.cache.dir = folder
        source = ASTSource(kernel, signature, constants)
        result = triton.compile(source, target=GPUTarget("cuda", target_order(target)[0], 32), options=options)
        assert result.asm["cubin"].startswith(b"\x7fELF")
        return result.asm["ptx"]


def compiled(module, target, directives):
    return assembled(module.kernel, {"base": "u64"}, target, num_warps=1)


def _asm(semantic, text, constraints, arguments, dtype):
    kind = arguments[0].type.with_element_ty(dtype)
    handles = [each.handle for each in arguments]
    call = semantic.builder.create_inline_asm(text, constraints, handles, [kind.to_ir(semantic.builder)], False, 1)
    return tl.tensor(call.get_result(0), kind)


def _held(dtype):
    bits = 32 if dtype == tl.int1 else max(dtype.primitive_bitwidth, 16)
    return getattr(tl, f"uint{bits}"), {16: "h", 32: "r", 64: "l"}[bits], f"b{bits}"


@builtin
def load(m, at, name, count, _semantic=None):
    dtype, values = getattr(tl, name.value.replace("bool", "int1")), []
    held, letter, kind = _held(dtype)
    for lane in range(count.value or 1):
        value = _asm(_semantic, f"ld.volatile.global.{kind} $0, [$1+{at.value + 8 * lane}];", f"={letter},l", [m], held)
        values.append((_semantic.bitcast if dtype.is_floating() else _semantic.cast)(value, dtype))
    return tl.tuple(values) if count.value else values[0]


@builtin
def store(m, at, values, _semantic=None):
    for lane, value in enumerate(values if isinstance(values, tl.tuple) else [values]):
        held, letter, kind = _held(value.dtype)
        value = (_semantic.bitcast if value.dtype.is_floating() else _semantic.cast)(value, held)
        text = f"st.volatile.global.{kind} [$1+{at.value + 8 * lane}], $2;"
        _asm(_semantic, text, f"=r,l,{letter}", _semantic.broadcast_impl_value(m, value), tl.int32)


@builtin
def raw(m, text, _semantic=None):
    _asm(_semantic, text.value, "=r,l,~{memory}", [m], tl.int32)


def _described(value):
    if isinstance(value, tl.tuple):
        return tuple(map(_described, value))
    return "bool" if value.dtype == tl.int1 else value.dtype.name.replace("fp", "float").replace("bf", "bfloat")


@builtin
def note(number, value, _semantic=None):
    NOTED[number.value] = _described(value)
