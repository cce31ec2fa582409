"""A header for each selector: one template that picks a form by its axes."""

from ptxgen.model import Form
from ptxgen.names import identifier
from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import render, stamped
from ptxgen.shapes import is_number, selector_argument
from ptxrt.operands import REGISTERS


def _header(namespace: str, name: str, forms: list[Form]) -> str:
    selections = {form.name: form.selection for form in forms if form.selection}
    first = next(iter(selections.values()))
    arguments = {form: [selector_argument(value) for value in each.values] for form, each in selections.items()}
    tags = sorted({tag.removeprefix("tag::") for each in arguments.values() for tag in each if not is_number(tag)})
    in_template = {name, f"select_{name}", "Immediates", "Operands", "operands", "same"}
    parameters = [identifier(parameter) + "_" * (parameter in in_template) for parameter in first.parameters]
    return render(
        "selector.cuh.j2",
        namespace,
        name=name,
        families=sorted({form.entry.family for form in forms}),
        tags=tags,
        type_tags=[tag for tag in tags if tag in REGISTERS and tag != "b128"],
        names=", ".join(parameters),
        parameters=", ".join(
            f"{'int' if is_number(value) else 'class'} {parameter}"
            for parameter, value in zip(parameters, first.values, strict=True)
        ),
        choices={
            parameter: " ".join(dict.fromkeys(column)).replace("tag::", "")
            for parameter, column in zip(parameters, zip(*arguments.values(), strict=True), strict=True)
        },
        arguments={form: ", ".join(each) for form, each in arguments.items()},
    )


def selector_headers(catalog: Catalog) -> dict[str, str]:
    selectors: dict[str, list[Form]] = {}
    for form in catalog.facts:
        if form.selection:
            selectors.setdefault(form.selection.name, []).append(form)
    project = catalog.project
    return stamped(
        {
            f"{project.include}/select/{name}.cuh": _header(project.name, name, forms)
            for name, forms in selectors.items()
        }
    )
