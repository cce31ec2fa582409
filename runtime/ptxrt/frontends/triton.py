"""The adapter for Triton."""

from collections.abc import Sequence
from functools import cache, cached_property
from inspect import Parameter
from pathlib import Path
from typing import Any

from ptxrt.frontends import calls, tracing
from ptxrt.frontends.bindings import documentation, needing
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.offers import not_per_element
from ptxrt.frontends.statement import CARRIERS, Statement
from ptxrt.isa import lowering
from ptxrt.isa.digest import digest
from ptxrt.isa.form import Form
from ptxrt.isa.lowering import Slot
from ptxrt.isa.targets import Version

with needing("triton"):
    import triton.language as tl
    from triton.backends.nvidia.compiler import get_ptx_version_from_options, sm_arch_from_capability
    from triton.runtime.jit import ConstexprFunction


def objection(form: Form) -> str | None:
    reason = not_per_element(form.text, form.signature, form.effects, form.converges)
    return reason and (
        f"{form.name} is not offered in Triton: {reason}. Triton may run an element's asm in any thread, and in "
        f"several, so only pure per-element forms are safe there. {form.library}.numba and {form.library}.cute have it."
    )


class _Tracer:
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
            return calls.given_address("global")
        if dtype.is_floating():
            return Given("float", f"a tensor of {dtype}", dtype.primitive_bitwidth, dtype.name.replace("fp", "f"))
        return Given("bool" if dtype.is_bool() else "integer", f"a tensor of {dtype}", dtype.primitive_bitwidth)

    def to_carrier(self, slot: Slot, value: Any) -> Any:
        carrier, kind = getattr(tl, CARRIERS[slot.constraint]), slot.operand.kind
        if not isinstance(value, tl.tensor):
            # `tl.full` would lose the sign of -0.0.
            return tl.tensor(getattr(self._builder, f"get_{carrier.name}")(value), carrier)
        if calls.is_predicate(kind):
            value = self._semantic.cast(value, tl.int1)
        elif value.dtype.is_floating() and not carrier.is_floating():
            value = self._semantic.bitcast(value, getattr(tl, f"uint{value.dtype.primitive_bitwidth}"))
        return self._semantic.cast(value, carrier)

    def emit(self, asm: Statement, inputs: Sequence[Any]) -> Sequence[Any]:
        """`tl.inline_asm_elementwise` is passed by, since in Triton 3.6 it promotes its arguments to one type."""
        widest = inputs[0] if inputs else None
        for value in inputs:
            widest, _ = self._semantic.broadcast_impl_value(widest, value)
        handles = [self._semantic.broadcast_impl_value(value, widest)[0].handle for value in inputs]
        kinds = [getattr(tl, CARRIERS[slot.constraint]) for slot in asm.outputs]
        if widest is not None and widest.type.is_block():
            kinds = [widest.type.with_element_ty(kind) for kind in kinds]
        in_ir = [kind.to_ir(self._builder) for kind in kinds]
        call = self._builder.create_inline_asm(asm.template, asm.constraints, handles, in_ir, not asm.side_effects, 1)
        return [tl.tensor(call.get_result(index), kind) for index, kind in enumerate(kinds)]

    def from_carrier(self, slot: Slot, value: Any, like: Any) -> Any:
        name = calls.scalar_name(slot.operand.kind)
        value = self._semantic.cast(value, tl.int1 if name == "bool" else getattr(tl, name))
        return value if like is None else self._semantic.bitcast(value, like.dtype)

    def tuple_of(self, values: Sequence[Any]) -> Any:
        return tl.tuple(list(values))


@cache
def _adapter_hash() -> str:
    here = Path(__file__)
    sources = [*sorted(here.parent.glob("*.py")), Path(lowering.__file__)]
    return digest("".join(path.read_text(encoding="utf-8") for path in sources))


class Binding(ConstexprFunction):  # type: ignore[misc]
    """Triton hands this kind of callable its IR builder, and unlike a builtin it counts in a kernel's cache key."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self.used_global_vals: dict[Any, Any] = {}
        self.__name__ = self.__qualname__ = form.name
        self.__module__ = f"{form.library}.triton"
        self.__doc__ = documentation(form)
        public = calls.python_signature(form.signature)
        semantic = Parameter("_semantic", Parameter.KEYWORD_ONLY, default=None)
        self.signature = self.__signature__ = public.replace(parameters=[*public.parameters.values(), semantic])

    @cached_property
    def cache_key(self) -> str:
        form = self._form
        return digest(repr((_adapter_hash(), form.text, form.signature, form.floors_text)))

    def __repr__(self) -> str:
        return f"<{self.__module__}.{self.__name__} {self.cache_key}>"

    def __call__(self, *arguments: Any, _semantic: Any = None, **keywords: Any) -> Any:
        if _semantic is None:
            raise CallError(f"{self.__name__} can be called only inside a function that Triton compiles")
        return tracing.call(_Tracer(_semantic), self._form, arguments, keywords)
