"""The C++ statement that calls a stub."""

from collections.abc import Mapping

from ptxrt.isa.form import Form
from ptxrt.isa.operands import Immediate


def cpp_expression(
    form: Form, namespace: str, expressions: Mapping[str, str], *, selected: bool = False, typed: bool = False
) -> str:
    """`lib::name<1>(a, b)`

    `expressions` has the text of every operand that is read, by name. With `selected`, the call goes through the
    form's selector.
    """
    callee, template, arguments = form.name, [], []
    if selected and form.selection:
        callee = form.selection.name
        template = [each.replace("tag::", f"{namespace}::tag::") for each in form.selection.arguments]
    for operand in form.operands:
        if isinstance(operand.kind, Immediate):
            template.append(expressions[operand.name])
        elif operand.direction != "out":
            arguments.append(expressions[operand.name])
    if template:
        callee += f"<{', '.join(template)}>"
    layer = f"{namespace}::typed" if typed else namespace
    return f"{layer}::{callee}({', '.join(arguments)})"


def cpp_statement(
    form: Form,
    namespace: str,
    expressions: Mapping[str, str],
    *,
    result_type: str = "auto",
    selected: bool = False,
    typed: bool = False,
) -> str:
    """`auto d = lib::name<1>(a, b);`

    The expression of an `out` operand is the variable to declare, and `result_type` is the type of a single one.
    """
    call = cpp_expression(form, namespace, expressions, selected=selected, typed=typed)
    results = [expressions[operand.name] for operand in form.operands if operand.direction == "out"]
    if len(results) > 1:
        return f"auto [{', '.join(results)}] = {call};"
    return f"{result_type} {results[0]} = {call};" if results else f"{call};"
