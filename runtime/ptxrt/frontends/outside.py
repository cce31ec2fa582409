"""Marks the functions of a front end's module that are called before a kernel is compiled, and never in one."""

from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "_ptx_outside_kernels"


def outside_kernels(function: F) -> F:
    function.__dict__[_MARK] = True
    return function


def why_not_in_kernels(value: Any) -> str | None:
    """The error for a kernel that calls this. None unless it is marked."""
    if not isinstance(value, FunctionType | MethodType) or not hasattr(value, _MARK):
        return None
    name = value.__name__
    return (
        f"`{name}` runs in Python, so a kernel can't call it. "
        f"Call it outside the kernel, as in `chosen = ptx.{name}(...)`, and use `chosen` inside"
    )
