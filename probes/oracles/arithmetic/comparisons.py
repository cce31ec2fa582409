"""Comparisons, and choices between two values."""

import operator
from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Trial, oracle, rng
from ptxrt.library import Form

from . import values
from .formats import Array, Float, Integer, integer, parse, words
from .rows import arity, trial

PREDICATE = integer("pred")

_UNSIGNED = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}
_LOGIC = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


def _numbers(form: Form, kind: Integer | Float, registers: Array) -> Array:
    numbers = kind.decode(kind.split(registers))
    return kind.flush(numbers) if isinstance(kind, Float) and "ftz" in words(form) else numbers


def _compare(relation: str, a: Array, b: Array) -> Array:
    unordered: Array = (a != a) | (b != b)
    if relation in ("num", "nan"):
        return unordered if relation == "nan" else ~unordered
    holds = getattr(operator, _UNSIGNED.get(relation, relation[:2]))(a, b)
    return np.where(unordered, relation.endswith("u"), holds)


def _kept(form: Form, kind: Integer | Float) -> list[int]:
    """Which of its two answers a `setp` returns. Those of a pair are for its lanes, and a scalar's are opposites."""
    plain = list(range(kind.lanes))
    return {"both": [0, 1], "first": [0], "sink": [1]}.get(form.axes.get("results", ""), plain)


@oracle("setp.*", "set.*")
def comparisons(form: Form) -> Iterator[Trial]:
    opcode, relation, *qualifiers = words(form)
    types = [kind for kind in map(parse, qualifiers) if kind]
    result, kind = types[0], types[-1]
    logic = next((_LOGIC[word] for word in qualifiers if word in _LOGIC), None)

    def judge(registers: list[Array], results: list[Array]) -> tuple[Array, Array]:
        holds = _compare(relation, *(_numbers(form, kind, each) for each in registers[:2]))
        if opcode == "setp":
            both = holds if kind.lanes == 2 else np.hstack([holds, ~holds])
            holds = both[:, _kept(form, kind)]
        if logic:
            c = registers[2][:, None] != 0
            holds = logic(holds, ~c if form.axes.get("negated") else c)
        if opcode == "setp":
            return np.stack(results, axis=1) == holds, holds
        lane = Integer("lane", result.bits * result.lanes // kind.lanes, kind.lanes)
        got = lane.split(results[0])
        true = result.encode(np.ones(1)) if isinstance(result, Float) else np.array([lane.most], got.dtype)
        expected = np.where(holds, true, 0)
        return got == expected, expected

    random = rng(form.name)
    inputs = values.registers(random, [kind, kind])
    if arity(form) == 3:
        inputs = [*(np.tile(each, 2) for each in inputs), np.repeat(np.array([0, 1], np.uint8), len(inputs[0]))]
    yield trial(form, inputs, judge)


@oracle("selp.*", "slct.*")
def choices(form: Form) -> Iterator[Trial]:
    opcode, *qualifiers = words(form)
    types = [kind for kind in map(parse, qualifiers) if kind]
    condition = PREDICATE if opcode == "selp" else types[-1]

    def judge(registers: list[Array], results: list[Array]) -> tuple[Array, Array]:
        a, b, c = registers
        expected = np.where(c != 0 if opcode == "selp" else _numbers(form, condition, c).ravel() >= 0, a, b)
        return results[0] == expected, expected

    yield trial(form, values.registers(rng(form.name), [types[0], types[0], condition]), judge)
