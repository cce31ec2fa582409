"""The typed layer over arrays: the shared rules plan a call, and the raw layer runs it on the same bytes.

A last axis stands for a tuple: the registers of a list, or the elements of a packed float.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ptxrt.arrays import DeviceArray, View, device_view
from ptxrt.elementwise import values
from ptxrt.frontends import calls, typed_rules
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.numbers import BOOL, FLOAT_BITS, NUMPY_FLOATS, Number, bits_of, floating, unsigned
from ptxrt.frontends.plans import Language, Part, Tree, leaves
from ptxrt.frontends.typed_arguments import format_of
from ptxrt.isa.form import Form
from ptxrt.isa.operands import Operand, Register

_LANGUAGE = Language(tuple(FLOAT_BITS), narrows=True)
_ELEMENTS = {name: element for element, name in NUMPY_FLOATS.items()}

Array = View | NDArray[Any]


def _as_array(value: object) -> Array:
    """Python's own numbers stay objects, since they are constants and have no width."""
    if view := device_view(value):
        return view
    objects = np.asarray(value, object) if isinstance(value, int | float | list | tuple | range) else None
    if objects is not None and all(isinstance(item, int | float) for item in objects.flat):
        return objects
    return np.asarray(value)


def _number(dtype: np.dtype[Any]) -> Number | None:
    if dtype.name in _ELEMENTS:
        return floating(_ELEMENTS[dtype.name])
    if dtype.kind in "iu":
        return Number("signed" if dtype.kind == "i" else "unsigned", 8 * dtype.itemsize)
    return BOOL if dtype.kind == "b" else None


def _item(array: Array) -> Given:
    if isinstance(array, View) or not array.dtype.hasobject:
        return Given(f"an array of {array.dtype}", _number(array.dtype) if array.dtype.isnative else None)
    # One stands for all: a float if there is any, and the largest.
    return calls.given_constant(max(array.flat, key=lambda item: (isinstance(item, float), abs(item)), default=0))


def _given(operand: Operand, array: Array) -> Given:
    if not isinstance(kind := operand.kind, Register):
        number = array.item() if isinstance(array, np.ndarray) and not array.shape else array
        return calls.given_constant(number)
    item, size = _item(array), FLOAT_BITS.get(format_of(kind), kind.bits)
    elements = item.is_float or item.constant is not None
    packed = elements and array.shape[-1:] == (kind.bits // size,) and size < kind.bits
    if not array.shape or not (calls.lanes(operand) or packed):
        return item
    return replace(calls.given_tuple([item] * array.shape[-1]), text=f"an array with a last axis of {array.shape[-1]}")


def _encoded(where: str, constants: NDArray[Any], kind: Number) -> NDArray[Any]:
    encoded = [bits_of(constant, kind) for constant in constants.flat]
    if None in encoded:
        raise CallError(f"{where} needs numbers that a {kind.name} can hold, not {constants.flat[encoded.index(None)]}")
    return np.array(encoded, bool if kind == BOOL else unsigned(kind.bits).name).reshape(constants.shape)


def _regrouped(where: str, array: Array, wanted: np.dtype[Any], listed: bool) -> Array:
    """The same bytes, with the elements of the last axis joined into registers."""
    if isinstance(array, np.ndarray):
        registers = np.ascontiguousarray(array).view(wanted)
        return registers if listed else registers[..., 0]
    if array.strides[-1] != array.dtype.itemsize or any(
        n % wanted.itemsize for n in (array.pointer, *array.strides[:-1])
    ):
        raise ValueError(f"{where} needs a last axis that is contiguous, and aligned to {wanted.itemsize} bytes")
    count = array.shape[-1] * array.dtype.itemsize // wanted.itemsize
    shape, strides = (*array.shape[:-1], count), (*array.strides[:-1], wanted.itemsize)
    return replace(
        array, shape=shape if listed else shape[:-1], strides=strides if listed else strides[:-1], dtype=wanted
    )


def _raw_argument(form: Form, operand: Operand, array: Array, tree: Tree) -> Array:
    part: Part = next(leaves(tree))
    where, wanted = f"{form.name}: operand `{operand}`", values.dtype(operand)
    if isinstance(array, np.ndarray) and array.dtype.hasobject:
        array = _encoded(where, array, part.type)
    elif (part.type.is_whole and part.room == 8 * wanted.itemsize) or part.type == BOOL:
        return array  # The raw layer converts integers, and refuses those that don't fit.
    if part.room < 8 * wanted.itemsize and part.type != BOOL:
        return _regrouped(where, array, wanted, listed=bool(values.lanes(operand)))
    if array.dtype.itemsize != wanted.itemsize:
        return array
    return array.view(wanted) if isinstance(array, np.ndarray) else replace(array, dtype=wanted)


def _typed_result(operand: Operand, result: Any, tree: Tree) -> Any:
    parts: list[Part] = list(leaves(tree))
    dtype = parts[0].type.dtype
    shape = result.shape[: len(result.shape) - len(values.lanes(operand))]
    if isinstance(tree, list):
        shape = (*shape, len(parts))
    if isinstance(result, DeviceArray):
        return result.reinterpreted(shape, dtype)
    if parts[0].type.bits < parts[0].room:
        return result.astype(dtype)
    return np.asarray(result).reshape(-1).view(dtype).reshape(shape)[()]


def typed_call(form: Form, arguments: Sequence[object], raw: Callable[[Sequence[object]], list[Any]]) -> list[Any]:
    arrays = dict(zip(calls.parameters(form.signature), map(_as_array, arguments), strict=True))
    plan = typed_rules.plan(form, [_given(*pair) for pair in arrays.items()], _LANGUAGE)
    results = raw(
        [
            _raw_argument(form, operand, array, plan.arguments[operand.name])
            if isinstance(operand.kind, Register)
            else plan.immediates[operand.name]
            for operand, array in arrays.items()
        ]
    )
    returned = zip(calls.results(form.signature), results, strict=True)
    return [_typed_result(operand, result, plan.results[operand.name]) for operand, result in returned]
