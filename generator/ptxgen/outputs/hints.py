"""The .pyi files, from which editors complete the names of forms and show their signatures and docs.

Each form is written once. A family has one file for each set of modules that offer its forms, and a module's own
.pyi imports the files that are for it.
"""

from functools import cache

from ptxgen.model import Form
from ptxgen.names import identifier
from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import render, stamped, string, summary
from ptxrt.frontends.bindings import deprecation
from ptxrt.frontends.calls import lanes, parameters, results
from ptxrt.frontends.offers import not_over_arrays, not_per_element
from ptxrt.operands import REGISTERS, SPACES, Address, Immediate, Operand, parse_signature
from ptxrt.targets import describe

# By whether Triton offers a form and whether the `gpu` module does.
_GROUPS = {(False, False): "kernel", (True, False): "triton", (False, True): "gpu", (True, True): "all"}
_TAKES = {
    "numba": set(_GROUPS.values()),
    "cute": set(_GROUPS.values()),
    "triton": {"triton", "all"},
    "gpu": {"gpu", "all"},
}

_summary = cache(summary)


def _type(operand: Operand) -> str:
    if isinstance(operand.kind, Immediate):
        return "int"
    if isinstance(operand.kind, Address):
        return "Address" if operand.direction == "out" else operand.kind.space.capitalize()
    return f"Regs[{operand.kind}]" if operand.count else str(operand.kind)


@cache
def _shape(signature: str) -> tuple[str, str, frozenset[str]]:
    """The annotated signature, a line with what annotations can't say, and the names to import."""
    given = ", ".join(f"{identifier(operand.name)}: {_type(operand)}" for operand in parameters(signature))
    types = [_type(operand) for operand in results(signature)]
    returns = f"tuple[{', '.join(types)}]" if len(types) > 1 else types[0] if types else "None"
    operands = parse_signature(signature)
    details = [f"{identifier(each.name)} is a tuple of {lanes(each)}" for each in operands if lanes(each)]
    details += [f"{identifier(e.name)} is {e.kind.allowed}" for e in operands if isinstance(e.kind, Immediate)]
    names = {name.rstrip("]") for operand in operands for name in _type(operand).split("[")} - {"int"}
    return f"({given}) -> {returns}", f"\n\n{'; '.join(details)}." * bool(details), frozenset(names)


def _module(catalog: Catalog, forms: list[Form]) -> str:
    lines, names, imports = [], set[str](), ""
    for form in forms:
        facts = catalog.facts[form]
        call, details, used = _shape(form.signature)
        names |= used
        if facts.status == "deprecated":
            imports = "from typing_extensions import deprecated\n"
            lines.append(f"@deprecated({string(deprecation(form.name, facts.use))})")
        doc = f"{_summary(form.entry.doc)}{details}\n\nNeeds {describe(facts.floors, catalog.known)}."
        lines.append(f"def {form.name}{call}:\n    {string(doc)}")
    imports += f"from . import {', '.join(sorted(names))}\n" * bool(names)
    return "\n".join([imports, *lines, ""])


def hints(catalog: Catalog) -> dict[str, str]:
    modules: dict[tuple[str, str], list[Form]] = {}
    for family in catalog.families:
        for form in family.forms:
            facts = form.signature, form.effects, form.converges
            group = _GROUPS[not not_per_element(form.text, *facts), not not_over_arrays(*facts)]
            modules.setdefault((family.name, group), []).append(form)
    name = catalog.project.name
    files = {f"_hints/{group}_{family}": _module(catalog, forms) for (family, group), forms in modules.items()}
    files["_hints/__init__"] = render("hints/types.pyi.j2", name, registers=REGISTERS, spaces=SPACES)
    for module, groups in _TAKES.items():
        imported = [f"{group}_{family}" for family, group in sorted(modules) if group in groups]
        files[module] = render("hints/module.pyi.j2", name, module=module, imported=imported)
    return stamped({f"{catalog.project.package}/{path}.pyi": text for path, text in files.items()})
