"""What each operand takes from Python. No value changes on the way, except that a Python float rounds to f32."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ptxrt.arrays import View, device_view
from ptxrt.library import Form
from ptxrt.operands import Immediate, Operand, Register

MAX_RANK = 8

# For these, `1` could mean the number or the bits.
_SINGLE_FLOATS = ("f16", "bf16", "tf32")


def dtype(operand: Operand) -> np.dtype[Any]:
    """Packed floats are bits, as they are in C++, and a 128-bit register is two lanes, low half first."""
    kind = operand.kind
    assert isinstance(kind, Register)
    letter = {"float": "f", "signed": "i", "pred": "b"}.get(kind.nature, "u")
    return np.dtype(f"{letter}{min(max(kind.bits, 8), 64) // 8}")


def lanes(operand: Operand) -> tuple[int, ...]:
    """The last axis that a register list or a 128-bit register adds to a shape."""
    assert isinstance(operand.kind, Register)
    return (operand.count,) if operand.count else (2,) * (operand.kind.bits == 128)


def immediate(form: Form, operand: Operand, value: object) -> int:
    assert isinstance(operand.kind, Immediate)
    needs = f"{form.name}: `{operand.name}` takes one integer in {operand.kind.allowed}"
    if not isinstance(value, int | np.integer):
        raise TypeError(f"{needs}, not {type(value).__name__}")
    if int(value) not in operand.kind.values:
        raise ValueError(f"{needs}, not {value}")
    return int(value)


def _same_bits(given: np.dtype[Any], kind: Register, wanted: np.dtype[Any]) -> bool:
    """Whether elements of this type are the operand as they stand."""
    kinds = {"float": "f", "pred": "b", "signed": "iu", "unsigned": "iu"}.get(kind.nature, "iufV")
    return given.itemsize == wanted.itemsize and given.kind in kinds and given.isnative


def _as_floats(given: NDArray[Any], wanted: np.dtype[Any], where: str, literal: bool) -> NDArray[Any]:
    with np.errstate(over="ignore", invalid="ignore"):
        floats = given.astype(wanted)
        if literal and given.dtype.kind == "f":
            lost = np.isinf(floats) & np.isfinite(given)
        else:
            lost = (floats.astype(given.dtype) != given) & ~np.isnan(floats)
    if lost.any():
        raise ValueError(f"{where}, which can't hold {given[lost].flat[0]}; round it yourself, with np.{wanted}(...)")
    return floats


def _as_integers(given: NDArray[Any], wanted: np.dtype[Any], where: str) -> NDArray[Any]:
    """Signed or not, an integer must fit the register."""
    bits = 8 * wanted.itemsize
    for value in (int(given.min()), int(given.max())) if given.size else ():
        if not -(2 ** (bits - 1)) <= value < 2**bits:
            raise ValueError(f"{where}, which can't hold {value}")
    if given.dtype.hasobject:
        given = np.array(given % 2**bits, np.uint64)
    return given.astype(wanted)


def _on_host(value: object, kind: Register, wanted: np.dtype[Any], where: str) -> NDArray[Any]:
    literal = not isinstance(value, np.generic) and isinstance(value, int | float | list | tuple | range)
    given = np.asarray(value)
    if literal and all(type(item) is int for item in np.asarray(value, object).flat):
        if kind.name in _SINGLE_FLOATS:
            raise TypeError(f"{where}: pass a NumPy float of that type, or its bits as np.{wanted}")
        # As objects, since NumPy would make floats of [-1, 2**63].
        given, letter = np.asarray(value, object), "i"
    else:
        letter = given.dtype.kind
    typed = not literal or not any(type(item) is float for item in np.asarray(value, object).flat)
    if typed and _same_bits(given.dtype, kind, wanted):
        return given
    if kind.nature == "float" and letter in "iuf":
        return _as_floats(given if letter == "f" else np.array(given.tolist()), wanted, where, literal)
    if kind.nature == "pred" and letter in "iu":
        return np.asarray(given != 0, bool)
    if kind.nature != "float" and letter in "iub" and kind.name not in _SINGLE_FLOATS:
        return _as_integers(given, wanted, where)
    hint = f"; pass a NumPy array of {wanted.itemsize}-byte elements" * (kind.nature in ("bits", "packed"))
    raise TypeError(f"{where}, and does not take {given.dtype}{hint}")


def array(form: Form, operand: Operand, value: object) -> View | NDArray[Any]:
    """An array whose elements are the operand's bits: a view if it is on a GPU already."""
    kind, wanted = operand.kind, dtype(operand)
    assert isinstance(kind, Register)
    where = f"{form.name}: `{operand.name}` is {kind}"
    result = device_view(value) or _on_host(value, kind, wanted, where)
    if not _same_bits(result.dtype, kind, wanted):
        raise TypeError(f"{where}, and a device array of {result.dtype} is not converted; pass one of {wanted}")
    if lanes(operand) and result.shape[-1:] != lanes(operand):
        raise ValueError(f"{where} with a last axis of {lanes(operand)[0]}, but its shape is {result.shape}")
    return result


def common_shape(form: Form, inputs: Sequence[tuple[Operand, View | NDArray[Any]]]) -> tuple[int, ...]:
    shapes = {operand.name: each.shape[: len(each.shape) - len(lanes(operand))] for operand, each in inputs}
    try:
        shape = np.broadcast_shapes(*shapes.values())
    except ValueError:
        listed = ", ".join(f"`{name}` {shape}" for name, shape in shapes.items())
        raise ValueError(f"{form.name}: these shapes don't broadcast together: {listed}") from None
    if len(shape) > MAX_RANK:
        raise ValueError(f"{form.name}: arrays may have {MAX_RANK} axes, not {len(shape)}")
    return shape
