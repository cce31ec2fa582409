"""The adapter for Triton."""

from collections.abc import Sequence
from functools import cache, cached_property
from inspect import Parameter
from pathlib import Path
from typing import Any

from ptxrt.frontends import calls, tracing
from ptxrt.frontends.bindings import documentation, module_name, needing
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.numbers import BOOL, Number
from ptxrt.frontends.plans import Language, Pointer
from ptxrt.frontends.registry import FRONT_ENDS
from ptxrt.frontends.statement import CARRIERS, Statement
from ptxrt.isa import lowering, meaning
from ptxrt.isa.digest import digest
from ptxrt.isa.form import Form
from ptxrt.isa.targets import Version

with needing("triton"):
    import triton.language as tl
    from triton.backends.nvidia.compiler import get_ptx_version_from_options, sm_arch_from_capability
    from triton.runtime.jit import ConstexprFunction


objection = FRONT_ENDS["triton"].objection

_FLOATS = {
    "f16": tl.float16,
    "bf16": tl.bfloat16,
    "f32": tl.float32,
    "f64": tl.float64,
    "e4m3": tl.float8e4nv,
    "e5m2": tl.float8e5,
}


def _dtype(kind: Number) -> Any:
    if kind.sort == "float":
        return _FLOATS.get(kind.element) or tl.dtype(kind.element)
    return tl.int1 if kind == BOOL else getattr(tl, kind.name)


def _number(dtype: Any) -> Number:
    if dtype.is_floating():
        element = next((name for name, each in _FLOATS.items() if each == dtype), dtype.name)
        return Number("float", dtype.primitive_bitwidth, element)
    return BOOL if dtype.is_bool() else Number("signed" if dtype.is_int_signed() else "unsigned", dtype.int_bitwidth)


class _Tracer:
    language = Language(tuple(_FLOATS))

    def __init__(self, semantic: Any) -> None:
        self._semantic, self._builder = semantic, semantic.builder

    def target(self) -> tuple[str, Version]:
        options = self._builder.options
        if options.backend_name != "cuda":
            raise CallError(f"PTX needs Triton's cuda backend, not {options.backend_name}")
        capability = int(options.arch.removeprefix("sm"))
        return sm_arch_from_capability(capability), divmod(get_ptx_version_from_options(options, capability), 10)

    def plain(self, value: Any) -> Any:
        value = value.value if isinstance(value, tl.constexpr) else value
        return tuple(map(self.plain, value)) if isinstance(value, tl.tuple | tuple | list) else value

    def given(self, value: Any) -> Given:
        if not isinstance(value, tl.tensor):
            return calls.given_constant(value)
        if (dtype := value.dtype).is_ptr():
            held = dtype.element_ty
            return calls.given_address("global", holds=None if held.is_ptr() or held.is_bool() else _number(held))
        return Given(f"a tensor of {dtype}", _number(dtype))

    def constant(self, value: float, kind: Number) -> Any:
        """`tl.full` would lose the sign of -0.0."""
        return tl.tensor(getattr(self._builder, f"get_{_dtype(kind).name}")(value), _dtype(kind))

    def cast(self, value: Any, kind: Number) -> Any:
        return self._semantic.cast(value, _dtype(kind))

    def reinterpret(self, value: Any, kind: Number) -> Any:
        return self._semantic.bitcast(value, _dtype(kind))

    def joined(self, low: Any, high: Any, shift: int) -> Any:
        return self._semantic.or_(low, self._semantic.shl(high, self.constant(shift, _number(high.dtype))))

    def shifted(self, value: Any, shift: int) -> Any:
        return self._semantic.lshr(value, self.constant(shift, _number(value.dtype)))

    def address_bits(self, value: Any, space: str) -> Any:
        return self._semantic.cast(value, tl.uint64)

    def address(self, bits: Any, pointer: Pointer) -> Any:
        raise CallError("Triton has no type for an address that a form returns")

    def emit(self, asm: Statement, inputs: Sequence[Any]) -> Sequence[Any]:
        """`tl.inline_asm_elementwise` is passed by, since in Triton 3.6 it promotes its arguments to one type."""
        widest = inputs[0] if inputs else None
        for value in inputs:
            widest, _ = self._semantic.broadcast_impl_value(widest, value)
        handles = [self._semantic.broadcast_impl_value(value, widest)[0].handle for value in inputs]
        kinds = [_dtype(CARRIERS[slot.constraint]) for slot in asm.outputs]
        if widest is not None and widest.type.is_block():
            kinds = [widest.type.with_element_ty(kind) for kind in kinds]
        in_ir = [kind.to_ir(self._builder) for kind in kinds]
        call = self._builder.create_inline_asm(asm.template, asm.constraints, handles, in_ir, not asm.side_effects, 1)
        return [tl.tensor(call.get_result(index), kind) for index, kind in enumerate(kinds)]

    def tuple_of(self, values: Sequence[Any]) -> Any:
        return tl.tuple(list(values))


@cache
def _adapter_hash() -> str:
    here = Path(__file__)
    sources = [*sorted(here.parent.glob("*.py")), Path(lowering.__file__), Path(meaning.__file__)]
    return digest("".join(path.read_text(encoding="utf-8") for path in sources))


class Binding(ConstexprFunction):  # type: ignore[misc]
    """Triton hands this kind of callable its IR builder, and unlike a builtin it counts in a kernel's cache key."""

    def __init__(self, form: Form, typed: bool = False) -> None:
        self._form, self._typed = form, typed
        self.used_global_vals: dict[Any, Any] = {}
        self.__name__ = self.__qualname__ = form.name
        self.__module__ = module_name(form, "triton", typed)
        self.__doc__ = documentation(form)
        public = calls.python_signature(form.signature)
        semantic = Parameter("_semantic", Parameter.KEYWORD_ONLY, default=None)
        self.signature = self.__signature__ = public.replace(parameters=[*public.parameters.values(), semantic])

    @cached_property
    def cache_key(self) -> str:
        form = self._form
        return digest(repr((_adapter_hash(), self._typed, form.text, form.signature, form.meanings, form.floors_text)))

    def __repr__(self) -> str:
        return f"<{self.__module__}.{self.__name__} {self.cache_key}>"

    def __call__(self, *arguments: Any, _semantic: Any = None, **keywords: Any) -> Any:
        if _semantic is None:
            raise CallError(f"{self.__name__} can be called only inside a function that Triton compiles")
        return tracing.call(_Tracer(_semantic), self._form, self._typed, arguments, keywords)
