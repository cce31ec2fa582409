"""How well the operands of a pasted instruction fit those of a form."""

import re
from itertools import zip_longest

from ptxgen.lookup.pasted import Statement, statements
from ptxrt.isa.form import Form
from ptxrt.isa.lowering import OPERAND
from ptxrt.isa.operands import REGISTERS, Immediate, Operand

_LITERAL = re.compile(r"-?(0[xX][0-9a-fA-F]{1,16}|0|[1-9][0-9]{0,19})")
_SELECTOR = re.compile(r"\.[bh][0-7]+$")
_WRONG_SHAPE, _WRONG_DETAIL = 4, 1


def own_statement(form: Form) -> Statement:
    """The instruction that the form is named after, among those that it emits."""
    emitted = statements(form.text) or [Statement(form.ptx)]
    return next((each for each in emitted if each.spelling == form.ptx), emitted[0])


def _operand(form: Form, text: str) -> Operand | None:
    match = OPERAND.fullmatch(text.lstrip("!"))
    return next((operand for operand in form.operands if match and operand.name == match[1]), None)


def _shape(text: str) -> tuple[str, int, bool]:
    """Its bracket or sink, its number of items, and whether it is a pair of results."""
    return text[0] if text[0] in "[{" or text.partition("|")[0] == "_" else "", text.count(",") + 1, "|" in text


def _allows(operand: Operand | None, literal: str) -> bool:
    """Of an integer literal."""
    return operand is not None and type(operand.kind) is Immediate and operand.kind.allows(int(literal, 0))


def _misfit(form: Form, own: str, given: str, statement: Statement) -> int:
    operand = _operand(form, own)
    expected, found = ("{", operand.count, False) if operand and operand.count else _shape(own), _shape(given)
    if expected[0] != found[0] or expected[2] != found[2]:
        return _WRONG_SHAPE
    if _LITERAL.fullmatch(own):
        return 0 if own == given else _WRONG_DETAIL
    if _LITERAL.fullmatch(given) and operand and isinstance(operand.kind, Immediate):
        return 0 if _allows(operand, given) else _WRONG_SHAPE
    wants_predicate = operand is not None and operand.kind == REGISTERS["pred"]
    differences = [
        expected != found,
        operand is not None and wants_predicate != (given in statement.predicates),
        own.startswith("!") != given.startswith("!"),
        own.startswith("-") != given.startswith("-") and not _LITERAL.fullmatch(given),
        _SELECTOR.findall(own) != _SELECTOR.findall(given),
    ]
    return _WRONG_DETAIL * differences.count(True)


def misfit(form: Form, statement: Statement) -> int:
    """0 for a perfect fit, and for a statement that was pasted without operands."""
    if not statement.operands:
        return 0
    pairs = zip_longest(own_statement(form).operands, statement.operands)
    return sum(_misfit(form, own, given, statement) if own and given else _WRONG_SHAPE for own, given in pairs)


def immediates(form: Form, statement: Statement) -> dict[str, str]:
    """The literals that the statement gives for the form's immediates, where the form allows them."""
    own, found = own_statement(form).operands, {}
    if len(own) == len(statement.operands):
        for text, given in zip(own, statement.operands, strict=True):
            operand = _operand(form, text)
            if operand and _LITERAL.fullmatch(given) and _allows(operand, given):
                found[operand.name] = given
    return found
