"""`<axis>`, `<axis.column>` and integer arithmetic over them. Nothing else is computed."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from ptxgen.findings import did_you_mean, problem
from ptxgen.reading.source import Text

Axes = Mapping[str, str]
Tables = Mapping[str, Mapping[Any, Mapping[Any, Any]]]

MAX_EXPRESSION = 120
MAX_TEXT = 16_000

_PLACEHOLDER = re.compile(r"<([ (0-9*/+-]*+[A-Za-z_][^<>\n;,$]*)>")
_REFERENCE = re.compile(r"([A-Za-z_]\w*)(?:\.(\w+))?")
_VANISHED = re.compile(r"\.\0+(?![\w\0])|\0")


def _divide(a: int, b: int) -> int:
    if b == 0 or a % b:
        raise ValueError(f"{a} / {b} is not a whole number")
    return a // b


_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divide,
}


def _value(node: ast.expr) -> int:
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_value(node.operand)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    raise SyntaxError


@cache
def _arithmetic(numbers: str) -> str:
    if not re.fullmatch(r"[0-9+*/() -]+", numbers) or re.search(r"[0-9)] *\(", numbers):
        raise SyntaxError
    return str(_value(ast.parse(numbers.strip(), mode="eval").body))


class Template:
    """Text with placeholders. `axes` names those that it reads."""

    def __init__(self, source: Text, tables: Tables, text: str | None = None) -> None:
        self.place, self.tables = source.place, tables
        self.parts = [str(part) for part in _PLACEHOLDER.split(source if text is None else text)]
        if any(len(expression) > MAX_EXPRESSION for expression in self.parts[1::2]):
            raise problem(self.place, "limit", f"a placeholder is over the limit of {MAX_EXPRESSION} characters")
        self.axes = tuple({ref[1]: None for part in self.parts[1::2] for ref in _REFERENCE.finditer(part)})
        self.size = sum(map(len, self.parts))
        self._filled: dict[tuple[str, ...], str] = {}

    def fill(self, axes: Axes) -> str:
        """An empty value takes the dot before it along."""
        key = tuple([axes[axis] for axis in self.axes])
        if (text := self._filled.get(key)) is None:
            parts = self.parts.copy()
            parts[1::2] = [self._evaluate(expression, axes) or "\0" for expression in parts[1::2]]
            if sum(map(len, parts)) > MAX_TEXT:
                raise problem(self.place, "limit", f"filled in, this is over the limit of {MAX_TEXT:,} characters")
            text = self._filled[key] = _VANISHED.sub("", "".join(parts))
        return text

    def _evaluate(self, expression: str, axes: Axes) -> str:
        if expression in axes:
            return axes[expression]
        if match := _REFERENCE.fullmatch(expression.strip()):
            return self._look_up(match, axes)

        def number(match: re.Match[str]) -> str:
            if not re.fullmatch(r"-?[0-9]{1,9}", value := self._look_up(match, axes)):
                raise ValueError(f"`{match[0]}` is `{value}`, which is not a whole number")
            return str(int(value))

        try:
            return _arithmetic(_REFERENCE.sub(number, expression))
        except ValueError as error:
            raise problem(self.place, "bad-placeholder", f"in <{expression}>, {error}") from None
        except SyntaxError:
            fix = "a placeholder holds an axis, a table column, or + - * / and parentheses over them"
            raise problem(self.place, "bad-placeholder", f"<{expression}> can't be read", fix) from None

    def _look_up(self, reference: re.Match[str], axes: Axes) -> str:
        axis, column = reference.groups()
        if column is None:
            return axes[axis]
        if axis not in self.tables:
            fix = did_you_mean(axis, self.tables, f"add `{axis}:` under `tables`")
            raise problem(
                self.place, "unknown-table", f"<{reference[0]}> reads the table `{axis}`, which is missing", fix
            )
        table, value = self.tables[axis], axes[axis]
        if value not in table:
            fix = did_you_mean(value, table, f'add `"{value}": {{{column}: ...}}` to it')
            raise problem(self.place, "unknown-row", f"the table `{axis}` has no row `{value}`", fix)
        if column not in table[value]:
            fix = did_you_mean(column, table[value], f"add `{column}: ...` to that row")
            raise problem(self.place, "unknown-column", f"row `{value}` of the table `{axis}` has no `{column}`", fix)
        cell: str = table[value][column]
        return cell
