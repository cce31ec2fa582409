"""The C++ statement that calls a stub."""

from collections.abc import Mapping

from ptxrt.isa.form import Form
from ptxrt.isa.operands import Immediate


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

    `expressions` has the text of every operand, by name. That of an `out` operand is the variable to declare, and
    `result_type` is its type where there is only one. With `selected`, the call goes through the form's selector.
    """
    callee, template = form.name, []
    if selected and form.selection:
        callee = form.selection.name
        template = [each.replace("tag::", f"{namespace}::tag::") for each in form.selection.arguments]
    results, arguments = [], []
    for operand in form.operands:
        if operand.direction == "out":
            results.append(expressions[operand.name])
        elif isinstance(operand.kind, Immediate):
            template.append(expressions[operand.name])
        else:
            arguments.append(expressions[operand.name])
    if template:
        callee += f"<{', '.join(template)}>"
    layer = f"{namespace}::typed" if typed else namespace
    call = f"{layer}::{callee}({', '.join(arguments)});"
    if len(results) > 1:
        return f"auto [{', '.join(results)}] = {call}"
    return f"{result_type} {results[0]} = {call}" if results else call
