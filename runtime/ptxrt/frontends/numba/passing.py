"""Takes what is known of an argument into a device function that Numba compiles on its own.

Numba compiles such a function once for each set of argument types, so the knowledge travels in a type. The callee takes
the argument out of it at once, and neither side sees any type but the argument's own.
"""

from collections.abc import Callable, Iterator, Sequence
from inspect import CO_VARARGS
from types import CodeType, FunctionType, ModuleType
from typing import Any

from numba import cuda
from numba.cuda import types
from numba.cuda.extending import lower_cast, register_model

from ptxrt.frontends.bindings import Bindings
from ptxrt.frontends.numba.intrinsics import Intrinsic, helper, roles_of
from ptxrt.frontends.numba.known import UNKNOWN, LocalArray, is_integer
from ptxrt.frontends.numba.site import Site
from ptxrt.frontends.outside import why_not_in_kernels

_WRAPPERS: dict[str, Callable[..., Any]] = {}


class Wrapped(types.Type):  # type: ignore[misc]
    """The type of an argument on its way into a device function: its own type `plain`, and what is `known` of it."""

    def __init__(self, plain: Any, known: Any) -> None:
        self.plain, self.known = plain, known
        super().__init__(f"{plain} = {known!r} ({type(known).__name__})")

    def unify(self, context: Any, other: Any) -> Any:
        plain = isinstance(other, Wrapped) and context.unify_pairs(self.plain, other.plain)
        return Wrapped(plain, UNKNOWN) if plain else None


@lower_cast(Wrapped, Wrapped)  # type: ignore[untyped-decorator]
def _convert(context: Any, builder: Any, source: Wrapped, wanted: Wrapped, value: Any) -> Any:
    return context.cast(builder, value, source.plain, wanted.plain)


register_model(Wrapped)(lambda manager, kind: manager.lookup(kind.plain))


def _lower_unchanged(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
    return values[0]


def _portable(known: Any) -> Any:
    """The integers and local arrays in what is known."""
    if not isinstance(known, tuple):
        return known if is_integer(known) or isinstance(known, LocalArray) else UNKNOWN
    items = list(map(_portable, known))
    if all(each is UNKNOWN for each in items):
        return UNKNOWN
    return known._make(items) if hasattr(known, "_make") else tuple(items)


def wrapper(known: Any) -> Callable[..., Any] | None:
    """The function that wraps an argument of which this is known. None if the callee would learn nothing."""
    if (known := _portable(known)) is UNKNOWN:
        return None

    def wrap(site: Site, value: Any) -> Any:
        return Wrapped(value, known)

    return _WRAPPERS.setdefault(f"{type(known)} {known!r}", helper(_lower_unchanged)(wrap))


@helper(_lower_unchanged)
def unwrap(site: Site, value: Any) -> Any:
    return value.plain if isinstance(value, Wrapped) else value


@helper(_lower_unchanged)
def wrap_returned(site: Site, parameter: Any) -> Any:
    """Numba lets a function return an array only if that is a parameter, and can't tell so once it is unwrapped."""
    return Wrapped(parameter, UNKNOWN) if isinstance(parameter, types.Array) else parameter


def known_of(kind: Any) -> Any:
    """What the type of a parameter says of its value."""
    if isinstance(kind, Wrapped):
        return kind.known
    if isinstance(kind, Intrinsic):
        return kind.function
    if isinstance(kind, types.Omitted):
        return kind.value
    if isinstance(kind, types.BaseTuple):
        return tuple(map(known_of, kind))
    return kind.literal_value if isinstance(kind, types.IntegerLiteral | types.BooleanLiteral) else UNKNOWN


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _mentioned(function: FunctionType) -> Iterator[Any]:
    """The objects that a function may name: its globals and closure, and what lies in modules and tuples among them."""
    names, seen = set(_names(function.__code__)), set()
    waiting = [function.__globals__.get(name) for name in names]
    for cell in function.__closure__ or ():
        try:
            waiting.append(cell.cell_contents)
        except ValueError:  # The variable has no value yet.
            continue
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen.add(id(value))
            yield value
            if isinstance(value, ModuleType):
                waiting += map(vars(value).get, (*names, "_bindings"))
            elif isinstance(value, tuple):
                waiting += value


def _python_function(value: Any) -> FunctionType | None:
    """The Python function behind a device function. None for any other value."""
    from numba.cuda.dispatcher import CUDADispatcher  # The simulator has none.

    return value.py_func if isinstance(value, CUDADispatcher) else None


def _reached(function: FunctionType) -> Iterator[Any]:
    """All that a function mentions, itself or through device functions."""
    waiting, seen = [function], {function}
    while waiting:
        for value in _mentioned(waiting.pop()):
            yield value
            if (callee := _python_function(value)) and callee not in seen:
                seen.add(callee)
                waiting.append(callee)


def uses_forms(function: FunctionType) -> bool:
    """Whether a function may come to call a form or a helper. Any other is left as Numba would compile it."""
    return any(isinstance(each, Bindings) or roles_of(each) or why_not_in_kernels(each) for each in _reached(function))


def takes_wrapped(callee: Any) -> bool:
    """Whether a function may be given wrapped arguments, and so be compiled once for each set of constants.

    It may not if its signature is fixed, or if it is recursive, which might never end. Nor may it if it declares a
    shared array, of which each compiled copy would have its own.
    """
    function = _python_function(callee)
    if not function or not callee._can_compile or function.__code__.co_flags & CO_VARARGS:
        return False
    return uses_forms(function) and not any(value is callee or value is cuda.shared for value in _reached(function))
